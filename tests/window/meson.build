with_display = find_program('with-display')

# These run the application in their own process.
driver = static_library('driver', 'driver.c', 'notifications.c', dependencies: [support_dep, ui_deps])
driver_dep = declare_dependency(link_with: [driver, friend_support, games_library, fixtures], dependencies: [support_dep, ui_dep])
driven_tests = [
  'analysis',
  'coaching',
  'controls',
  'files',
  'friend',
  'gallery',
  'icons',
  'import',
  'keyboard',
  'leaks',
  'next-game',
  'notices',
  'outside-engine',
  'play',
  'playtest',
  'puzzle-page',
  'record',
  'review',
  'slow-plugin',
  'special-moves',
  'teach',
  'training',
  'translated',
  'variants',
  'workshop',
]

# These run the program, and read it through AT-SPI.
atspi_dep = dependency('atspi-2', include_type: 'system', required: false, disabler: true)
remote = static_library('remote', 'remote.c', dependencies: [support_dep, atspi_dep])
remote_dep = declare_dependency(link_with: [remote, fixtures], dependencies: [support_dep, game_dep, atspi_dep])
remote_tests = [
  'accessibility',
  'languages',
  'launch',
  'recovery',
]

foreach name : driven_tests + remote_tests
  test(name, with_display,
    args: executable('test-' + name, 'test-' + name + '.c',
      dependencies: name in driven_tests ? driver_dep : remote_dep,
    ),
    suite: 'window',
    protocol: 'tap',
    depends: [test_needs, app, schemas, catalogues, duel_modules],
    timeout: 900,
  )
endforeach

subdir('look')
subdir('monkey')
