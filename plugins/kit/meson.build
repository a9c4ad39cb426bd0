project('menagerie-kit', 'c', version: '1.1.0', meson_version: '>= 1.0.0')

interface_dep = dependency('menagerie-interface')

kit_include = include_directories('include')
kit_library = static_library('menagerie-kit',
  'src/base.c',
  'src/bits.c',
  'src/board.c',
  'src/castling.c',
  'src/changes.c',
  'src/fen-read.c',
  'src/fen-write.c',
  'src/game.c',
  'src/hints.c',
  'src/input.c',
  'src/module.c',
  'src/notation.c',
  'src/outcome.c',
  'src/setup.c',
  'src/simple-evaluation.c',
  'src/simple-moves.c',
  'src/simple-tables.c',
  'src/simple.c',
  'src/text.c',
  'src/walker.c',
  'src/wide-lines.c',
  dependencies: interface_dep,
  include_directories: kit_include,
  override_options: ['optimization=3'],
  pic: true,
  gnu_symbol_visibility: 'hidden',
  install: true,
)
install_subdir('include/menagerie/kit', install_dir: get_option('includedir') / 'menagerie')

sdk_dep = declare_dependency(
  dependencies: interface_dep,
  include_directories: kit_include,
  link_with: kit_library,
  variables: {'stage': meson.current_source_dir() / 'menagerie-stage'},
)
meson.override_dependency('menagerie-sdk', sdk_dep)

subdir('sdk')
