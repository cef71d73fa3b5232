widgets = files(
  'bar.c',
  'big_number.c',
  'board.c',
  'chrome.c',
  'entry_line.c',
  'guess_list.c',
  'key_line.c',
  'message.c',
  'pager.c',
  'round_bars.c',
  'score_panel.c',
)
