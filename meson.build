project(
  'hilo',
  'c',
  version: '0.5.0',
  meson_version: '>=0.61',
  default_options: ['c_std=c17', 'warning_level=3', 'buildtype=debugoptimized'],
)

add_project_arguments('-D_GNU_SOURCE', language: 'c')
headers = include_directories('include')
curses = declare_dependency(
  # Before 6.1, a run of one glyph is sent as broken UTF-8.
  dependencies: dependency('ncursesw', version: '>=6.1'),
  # _XOPEN_SOURCE would declare the wide functions too, but it hides SIGWINCH on macOS.
  compile_args: '-DNCURSES_WIDECHAR=1',
)

subdir('src')

hilo = executable(
  'hilo',
  'src/main.c',
  c_args: '-DHILO_VERSION="@0@"'.format(meson.project_version()),
  dependencies: [extras, cli],
  install: true,
)

subdir('data')
subdir('tests')
