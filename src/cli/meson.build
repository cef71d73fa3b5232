cli_lib = static_library(
  'cli',
  files(
    'choice.c',
    'csv.c',
    'front_end.c',
    'game_options.c',
    'help.c',
    'options.c',
    'run_game.c',
    'run_history.c',
    'run_levels.c',
    'run_review.c',
  ),
  link_with: [plain_lib, tui_lib],
  dependencies: [app, os, store],
)
cli = declare_dependency(link_with: cli_lib, dependencies: [app, os, store])
