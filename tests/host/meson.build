# Duel sees only the frozen headers, so every test that uses it also guards the ABI.
duel_modules = []
foreach name, arguments : {
  'duel': ['-DBUILT_ABI=1'],
  'duel-next-abi': ['-DBUILT_ABI=2'],
  'duel-no-symbol': ['-DBUILT_ABI=1', '-Dmenagerie_plugin=misspelt_plugin'],
}
  duel_modules += shared_module(name, 'plugins/duel.c', 'plugins/faults.c',
    c_args: arguments,
    include_directories: 'abi-1',
    name_prefix: '',
    gnu_symbol_visibility: 'hidden',
  )
endforeach

duel_modules += shared_module('duel-short', 'plugins/duel.c', 'plugins/faults.c', 'plugins/short.c',
  c_args: ['-DBUILT_ABI=1', '-Dmenagerie_plugin=whole_plugin'],
  include_directories: 'abi-1',
  name_prefix: '',
  gnu_symbol_visibility: 'hidden',
)

# These do the same for the extensions that came with Menagerie 1.1.
foreach name : ['joust', 'scribe']
  duel_modules += shared_module(name, 'plugins/duel.c', 'plugins' / name + '.c',
    include_directories: 'abi-1.1',
    name_prefix: '',
    gnu_symbol_visibility: 'hidden',
  )
endforeach

fixtures = static_library('fixtures', 'fixtures.c', dependencies: support_dep)
host_test_deps = {
  'refusals': dependency('libarchive', include_type: 'system'),
  'sources': dependency('libsoup-3.0', include_type: 'system'),
}

host_tests = [
  'abi',
  'commands',
  'conformance',
  'downloads',
  'extensions',
  'import',
  'language',
  'refusals',
  'sdk',
  'sources',
  'store',
  'teaching',
  'text-games',
]

foreach name : host_tests
  program = executable('test-' + name, 'test-' + name + '.c',
    link_with: fixtures,
    dependencies: [support_dep, host_test_deps.get(name, [])],
  )
  test(name, program,
    suite: 'host',
    protocol: 'tap',
    depends: [test_needs, duel_modules, catalogues],
    timeout: 900,
  )
endforeach
