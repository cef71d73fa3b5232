views = files(
  'form.c',
  'guesses.c',
  'help.c',
  'menu.c',
  'review.c',
  'round.c',
  'scores.c',
)
