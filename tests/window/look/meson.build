pageant = shared_module('pageant', 'pageant.c', 'pageant-board.c', 'pageant-rules.c',
  include_directories: '../../host/abi-1.1',
  name_prefix: '',
  gnu_symbol_visibility: 'hidden',
)
stage = static_library('stage', 'stage.c', link_with: fixtures, dependencies: support_dep)

test('look',
  executable('test-look', 'test-look.c', board_logic_sources,
    link_with: stage,
    dependencies: [support_dep, render_dep, game_dep],
  ),
  suite: 'render',
  protocol: 'tap',
  depends: [test_needs, pageant],
  timeout: 900,
)

test('look-window', with_display,
  args: executable('test-look-window', 'test-look-window.c',
    link_with: stage,
    dependencies: driver_dep,
  ),
  suite: 'window',
  protocol: 'tap',
  depends: [test_needs, schemas, pageant],
  timeout: 900,
)
