# One static library for each layer. docs/design.md says which may include which.

# Link-time optimisation would hide the calls that tests/build/check-purity looks for.
kept_inspectable = ['-fno-lto']

base_lib = static_library(
  'base',
  files(
    'base/date.c',
    'base/day_set.c',
    'base/number.c',
    'base/rng.c',
    'base/slice.c',
    'base/text.c',
    'base/width.c',
  ),
  c_args: kept_inspectable,
  include_directories: headers,
  dependencies: dependency('libutf8proc'),
)
base = declare_dependency(link_with: base_lib, include_directories: headers)

engine_lib = static_library(
  'engine',
  files(
    'engine/attempt.c',
    'engine/balance.c',
    'engine/board.c',
    'engine/coach.c',
    'engine/game.c',
    'engine/halving.c',
    'engine/host.c',
    'engine/ladder.c',
    'engine/level.c',
    'engine/lie_solver.c',
    'engine/move.c',
    'engine/play.c',
    'engine/position.c',
    'engine/record.c',
    'engine/review.c',
    'engine/round.c',
    'engine/rules.c',
    'engine/tally.c',
  ),
  c_args: kept_inspectable,
  dependencies: base,
)
engine = declare_dependency(link_with: engine_lib, dependencies: base)

words_lib = static_library(
  'words',
  files(
    'words/about_guess.c',
    'words/about_result.c',
    'words/about_reverse.c',
    'words/about_review.c',
    'words/about_round.c',
    'words/about_tallies.c',
    'words/about_tolls.c',
    'words/help.c',
    'words/phrases.c',
  ),
  c_args: kept_inspectable,
  dependencies: engine,
)
words = declare_dependency(link_with: words_lib, dependencies: engine)

app_lib = static_library(
  'app',
  files(
    'app/aim.c',
    'app/app.c',
    'app/entry.c',
    'app/form.c',
    'app/keymap.c',
    'app/lifecycle.c',
    'app/menu.c',
    'app/menu_rows.c',
    'app/message.c',
    'app/page.c',
    'app/path.c',
    'app/prompt.c',
    'app/result.c',
    'app/reverse.c',
    'app/review.c',
    'app/round.c',
    'app/screens.c',
    'app/standing.c',
  ),
  c_args: kept_inspectable,
  dependencies: words,
)
app = declare_dependency(link_with: app_lib, dependencies: words)

os_lib = static_library('os', files('os/clock.c', 'os/signals.c'), dependencies: base)
os = declare_dependency(link_with: os_lib, dependencies: base)

built_in_levels = custom_target(
  input: '../data/levels.ini',
  output: 'built_in_levels.inc',
  command: [find_program('../scripts/embed'), '@INPUT@'],
  capture: true,
)
# Some systems keep iconv in a library of its own.
iconv = meson.get_compiler('c').find_library('iconv', required: false)
store_lib = static_library(
  'store',
  built_in_levels,
  files(
    'store/attempts.c',
    'store/encoding.c',
    'store/fields.c',
    'store/files.c',
    'store/history_append.c',
    'store/history_line.c',
    'store/history_read.c',
    'store/ini.c',
    'store/ledger.c',
    'store/levels_load.c',
    'store/levels_parse.c',
    'store/paths.c',
    'store/text_file.c',
  ),
  dependencies: [engine, os, iconv],
)
store = declare_dependency(link_with: store_lib, dependencies: [engine, os])

plain_lib = static_library(
  'plain',
  files(
    'plain/line_reader.c',
    'plain/pages.c',
    'plain/plain.c',
    'plain/reports.c',
  ),
  dependencies: [app, os],
)

subdir('tui')
subdir('cli')

extras = []
if get_option('extras')
  subdir('extras')
endif
