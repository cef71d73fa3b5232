project(
  'hilo',
  'c',
  version: '0.1.0',
  meson_version: '>=0.62',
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
  files(
    'src/cli/choice.c',
    'src/cli/csv.c',
    'src/cli/judge_options.c',
    'src/cli/main.c',
    'src/cli/options.c',
    'src/cli/past.c',
    'src/cli/run_class.c',
    'src/cli/run_game.c',
    'src/cli/run_history.c',
    'src/cli/run_judge.c',
    'src/cli/run_levels.c',
    'src/cli/run_review.c',
    'src/cli/seat.c',
    'src/cli/world.c',
  ),
  c_args: '-DHILO_VERSION="@0@"'.format(meson.project_version()),
  link_with: [judge_lib, plain_lib, tui_lib],
  dependencies: [app, store],
  install: true,
)

datadir = get_option('datadir')
install_man('docs/hilo.6')
install_subdir('docs', install_dir: datadir / 'doc/hilo', strip_directory: true, exclude_files: 'hilo.6')
install_data('data/guesser.py', install_dir: datadir / 'doc/hilo')
install_data('data/hilo.bash', install_dir: datadir / 'bash-completion/completions', rename: 'hilo')
install_data('data/hilo.desktop', install_dir: datadir / 'applications')

subdir('tests')
