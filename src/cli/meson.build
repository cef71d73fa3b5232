subdir('class')
subdir('judge')
subdir('serve')

cli = class_command + judge_command + serve_command + files(
  'choice.c',
  'csv.c',
  'front_end.c',
  'main.c',
  'options.c',
  'run_game.c',
  'run_history.c',
  'run_levels.c',
  'run_review.c',
)
