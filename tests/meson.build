test_arguments = [
  '-DSOURCE_ROOT="@0@"'.format(meson.project_source_root()),
  '-DBUILD_ROOT="@0@"'.format(meson.project_build_root()),
]
support_dep = declare_dependency(
  link_with: static_library('support', 'support/support.c',
    'support/each-game.c',
    'support/game-checks.c',
    c_args: test_arguments,
    dependencies: store_dep,
  ),
  compile_args: test_arguments,
  include_directories: include_directories('.'),
  dependencies: store_dep,
)
test_needs = [cli, lazy_modules, game_targets, addon_packages]

subdir('rules')
subdir('host')
subdir('game')
subdir('compatibility')
subdir('engine')
subdir('play')
subdir('playtest')
subdir('friend')
subdir('kills')
subdir('limits')
subdir('fuzz')
subdir('render')
subdir('window')
subdir('desktop')
