project(
  'hilo',
  'c',
  version: '0.1.0',
  meson_version: '>=0.62',
  default_options: ['c_std=c17', 'warning_level=3', 'buildtype=debugoptimized'],
)

add_project_arguments('-D_GNU_SOURCE', language: 'c')
headers = include_directories('include')
curses = dependency('ncursesw')

subdir('src')
