widgets = files(
  'bar.c',
  'board.c',
  'board_rows.c',
  'chrome.c',
  'entry_line.c',
  'guess_list.c',
  'key_line.c',
  'lettering.c',
  'message.c',
  'progress.c',
  'round_bars.c',
  'score_panel.c',
)
