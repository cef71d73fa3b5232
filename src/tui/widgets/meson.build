widgets = files(
  'bar.c',
  'big_number.c',
  'chrome.c',
  'entry_line.c',
  'guess_list.c',
  'key_line.c',
  'message.c',
  'pager.c',
  'range_bar.c',
  'score_panel.c',
)
