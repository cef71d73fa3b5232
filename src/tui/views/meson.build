views = files(
  'form.c',
  'help.c',
  'menu.c',
  'review.c',
  'round.c',
  'scores.c',
)
