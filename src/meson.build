# One static library for each layer. docs/design.md says which may include which.

# Link-time optimisation would hide the calls that tests/check-purity looks for.
kept_inspectable = ['-fno-lto']

engine_lib = static_library(
  'engine',
  files(
    'engine/coach.c',
    'engine/conflict.c',
    'engine/daily.c',
    'engine/date.c',
    'engine/halving.c',
    'engine/host.c',
    'engine/level.c',
    'engine/lie_solver.c',
    'engine/move.c',
    'engine/number.c',
    'engine/position.c',
    'engine/review.c',
    'engine/rng.c',
    'engine/round.c',
    'engine/rules.c',
    'engine/slice.c',
    'engine/tally.c',
    'engine/text.c',
  ),
  c_args: kept_inspectable,
  include_directories: headers,
)
engine = declare_dependency(link_with: engine_lib, include_directories: headers)

app_lib = static_library(
  'app',
  files(
    'app/app.c',
    'app/commentary.c',
    'app/entry.c',
    'app/figures.c',
    'app/form.c',
    'app/help.c',
    'app/keymap.c',
    'app/menu.c',
    'app/narration.c',
    'app/on_form.c',
    'app/on_menu.c',
    'app/on_page.c',
    'app/on_reverse.c',
    'app/on_round.c',
    'app/phrases.c',
    'app/play.c',
    'app/prompt.c',
    'app/screens.c',
    'app/scroll.c',
    'app/session.c',
  ),
  c_args: kept_inspectable,
  dependencies: engine,
)
app = declare_dependency(link_with: app_lib, dependencies: engine)

built_in_levels = custom_target(
  input: '../data/levels.ini',
  output: 'built_in_levels.inc',
  command: [find_program('../scripts/embed'), '@INPUT@'],
  capture: true,
)
store_lib = static_library(
  'store',
  built_in_levels,
  files(
    'store/encoding.c',
    'store/history_append.c',
    'store/history_line.c',
    'store/history_lock.c',
    'store/history_read.c',
    'store/ini.c',
    'store/levels_load.c',
    'store/levels_parse.c',
    'store/paths.c',
  ),
  dependencies: engine,
)
store = declare_dependency(link_with: store_lib, dependencies: engine)

plain_lib = static_library(
  'plain',
  files(
    'plain/line_reader.c',
    'plain/pages.c',
    'plain/plain.c',
    'plain/reports.c',
  ),
  dependencies: app,
)

tui_lib = static_library(
  'tui',
  files(
    'tui/bar.c',
    'tui/chrome.c',
    'tui/draw.c',
    'tui/entry_line.c',
    'tui/guess_list.c',
    'tui/key_line.c',
    'tui/keyboard.c',
    'tui/layout.c',
    'tui/loop.c',
    'tui/message.c',
    'tui/one_write.c',
    'tui/pager.c',
    'tui/pen.c',
    'tui/range_bar.c',
    'tui/score_panel.c',
    'tui/signals.c',
    'tui/terminal.c',
    'tui/view_form.c',
    'tui/view_help.c',
    'tui/view_menu.c',
    'tui/view_review.c',
    'tui/view_round.c',
    'tui/view_scores.c',
    'tui/width.c',
  ),
  dependencies: [app, curses],
)
