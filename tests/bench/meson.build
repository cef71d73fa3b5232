# scripts/bench builds and runs these.
executable('floor', 'floor.c', dependencies: curses, build_by_default: false)
executable(
  'bench',
  files('child.c', 'history.c', 'judge.c', 'main.c', 'solver.c', 'terminal.c'),
  dependencies: [store, words, pty],
  build_by_default: false,
)
