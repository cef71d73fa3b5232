# The tests run in this folder, so that they find data/ and screen/expected/.
here = meson.current_source_dir()

test('purity', find_program('build/check-purity'), args: [base_lib, engine_lib, words_lib, app_lib], suite: 'build')
test(
  'purity finds faults',
  find_program('build/check-purity-finds-faults'),
  args: static_library('impure', 'build/impure.c', c_args: kept_inspectable, build_by_default: false),
  suite: 'build',
)
test('includes', find_program('build/check-includes'), workdir: here / '..', suite: 'build')

cmocka = dependency('cmocka', required: get_option('tests'))
vterm = dependency('vterm', required: get_option('tests'))
pty = meson.get_compiler('c').find_library('util', required: false)
maths = meson.get_compiler('c').find_library('m', required: false)
guesser = executable(
  'guesser',
  'support/guesser.c',
  override_options: ['b_sanitize=none', 'b_coverage=false'],
  build_by_default: false,
)

left_out = []
if not cmocka.found()
  left_out += 'the unit, line-mode and screen tests, for want of cmocka'
elif not vterm.found()
  left_out += 'the tests of the screen and the extras, for want of libvterm'
endif
summary('Tests left out', left_out.length() > 0 ? left_out : 'none')

hilo_folder = '-DHILO_FOLDER="@0@"'.format(meson.project_build_root())
suites = {}
if cmocka.found()
  support = declare_dependency(
    link_with: static_library(
      'support',
      files('support/driver.c', 'support/plans.c', 'support/sandbox.c', 'support/testing.c'),
      c_args: hilo_folder,
      dependencies: [app, store, cmocka],
      build_by_default: false,
    ),
    compile_args: hilo_folder,
    include_directories: 'support',
    dependencies: [app, store, cmocka],
  )
  fake_clock = shared_module(
    'fake_clock',
    'support/fake_clock.c',
    override_options: ['b_sanitize=none', 'b_coverage=false'],
    build_by_default: false,
  )
  suites += {
    'base': {'tests': ['text'], 'needs': support},
    'engine': {'tests': ['host', 'coach', 'lies', 'board', 'balance', 'tally'], 'needs': support},
    'words': {'tests': ['review', 'why'], 'needs': support},
    'app': {'tests': ['round', 'session', 'reverse', 'slips', 'retry', 'aim', 'path', 'toll'], 'needs': [tui, support]},
    'store': {'tests': ['levels', 'history', 'syncing'], 'needs': [extras, support]},
    'tui': {'tests': ['layout', 'decoder', 'palette', 'clicks', 'drawing'], 'needs': [tui, curses, support, maths]},
    'cli': {'tests': ['line_mode', 'commands', 'history', 'daily', 'saving', 'toll', 'releases'], 'needs': support},
  }
endif
if cmocka.found() and vterm.found()
  terminal = declare_dependency(sources: files('support/terminal.c'), dependencies: [support, vterm, pty])
  suites += {'screen': {'tests': ['games', 'by_eye', 'pointer', 'screens', 'terminal', 'completion'], 'needs': terminal}}
  if get_option('extras')
    subdir('class')
    subdir('judge')
  endif
endif

wrapped_calls = {
  'syncing': '-Wl,--wrap=write,--wrap=fsync',
  'ledger': '-Wl,--wrap=read,--wrap=write,--wrap=fsync,--wrap=rename,--wrap=unlink',
}
foreach suite, contents : suites
  foreach name : contents['tests']
    program = executable(
      suite + '_' + name,
      suite / 'test_' + name + '.c',
      dependencies: contents['needs'],
      link_args: wrapped_calls.get(name, []),
      build_by_default: false,
    )
    test(name, program, suite: suite, depends: [hilo, fake_clock, guesser], workdir: here, timeout: 600)
  endforeach
endforeach

if get_option('fuzz')
  foreach name : ['entry', 'levels', 'history', 'attempt', 'controller']
    executable(
      'fuzz_' + name,
      'fuzz' / 'fuzz_' + name + '.c',
      link_args: '-fsanitize=fuzzer',
      dependencies: [app, store],
    )
  endforeach
endif

subdir('bench')
