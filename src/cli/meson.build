subdir('class')
subdir('judge')

cli = class_command + judge_command + files(
  'choice.c',
  'csv.c',
  'main.c',
  'options.c',
  'run_game.c',
  'run_history.c',
  'run_levels.c',
  'run_review.c',
)
