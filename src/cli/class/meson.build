class_command = files(
  # A pupil's game
  'dismissal.c',
  'modes.c',
  'name.c',
  'seat.c',
  # hilo class
  'cell.c',
  'funnels.c',
  'race.c',
  'rounds.c',
  'run_class.c',
  'standings.c',
  'watch.c',
)
