subdir('views')
subdir('widgets')

tui_lib = static_library(
  'tui',
  files(
    'decoder.c',
    'draw.c',
    'game_scene.c',
    'layout.c',
    'loop.c',
    'palette.c',
    'pen.c',
    'targets.c',
    'terminal.c',
  ),
  views,
  widgets,
  dependencies: [app, os, curses],
)
tui = declare_dependency(link_with: tui_lib, include_directories: '.')
