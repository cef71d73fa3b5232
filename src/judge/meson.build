judge_lib = static_library(
  'judge',
  files(
    'child.c',
    'judge.c',
    'listener.c',
    'match.c',
    'strays.c',
  ),
  dependencies: [engine, os],
)
