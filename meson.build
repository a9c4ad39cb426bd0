project('menagerie', 'c',
  version: '1.1.0',
  meson_version: '>= 1.0.0',
  subproject_dir: 'plugins',
  default_options: ['c_std=gnu11', 'warning_level=2', 'buildtype=debugoptimized'],
)

app_id = 'org.menagerie.Menagerie'
cc = meson.get_compiler('c')
gnome = import('gnome')
i18n = import('i18n')

add_global_arguments(
  cc.get_supported_arguments(
    '-Wno-unused-parameter',
    '-Wno-missing-field-initializers',
    '-Wstrict-prototypes',
    '-Wmissing-prototypes',
    '-Wold-style-definition',
    '-Wwrite-strings',
    '-Wshadow',
    '-Wformat-security',
    '-Wvla',
  ),
  language: 'c',
)
# Older clang calls a variable unused when only its cleanup uses it, as with a g_autoptr lock.
cleanup_test = '''
  static void release (int *lock) { (void) lock; }
  void hold (int value) { __attribute__ ((cleanup (release))) int lock = value; }
'''
if not cc.compiles(cleanup_test, args: '-Werror=unused-variable', name: 'variable with a cleanup')
  add_global_arguments('-Wno-unused-variable', language: 'c')
endif
add_project_arguments(
  '-D_GNU_SOURCE',
  '-DGLIB_VERSION_MIN_REQUIRED=GLIB_VERSION_2_74',
  '-DGLIB_VERSION_MAX_ALLOWED=GLIB_VERSION_2_74',
  '-DGDK_VERSION_MIN_REQUIRED=GDK_VERSION_4_8',
  '-DGDK_VERSION_MAX_ALLOWED=GDK_VERSION_4_8',
  '-DADW_VERSION_MIN_REQUIRED=ADW_VERSION_1_2',
  '-DADW_VERSION_MAX_ALLOWED=ADW_VERSION_1_2',
  language: 'c',
)

gio_dep = dependency('gio-unix-2.0', version: '>= 2.74', include_type: 'system')
math_dep = cc.find_library('m', required: false)
threads_dep = dependency('threads')

# Lets the programs know that they run uninstalled.
configure_file(output: 'menagerie-build-tree', configuration: configuration_data())

subdir('include')

meson.override_dependency('menagerie-interface', interface_dep)
subproject('kit')

# Every folder with a manifest is a game or an interpreter. An add-on is built, but left for the player to install.
addons = ['glinski']
manifests = run_command(
  'find', 'plugins', '-mindepth', '2', '-maxdepth', '2', '-name', 'manifest.ini',
  check: true,
)
games_dir = meson.current_build_dir() / 'games'
run_command('rm', '-rf', games_dir, check: true)
run_command('mkdir', games_dir, check: true)
game_ids = []
game_targets = []
addon_targets = {}
foreach manifest : manifests.stdout().split()
  id = manifest.split('/')[1]
  game_ids += id
  package = subproject(id).get_variable('package')
  if id in addons
    addon_targets += {id: package}
  else
    game_targets += package
    run_command('ln', '-s', package.full_path(), games_dir / id, check: true)
  endif
endforeach

subdir('po')
subdir('data')
subdir('app')

addon_packages = []
foreach id, package : addon_targets
  addon_packages += custom_target(id + '.mgplugin',
    input: package,
    output: id + '.mgplugin',
    command: [cli, 'plugin', 'pack', '@INPUT@', '-o', '@OUTPUT@'],
    depends: lazy_modules,
    build_by_default: true,
  )
endforeach

# The Variants window offers the add-ons from this folder.
addon_source = custom_target('addons',
  input: addon_packages,
  output: 'addons',
  command: [
    'sh', '-ec', 'cli=$1; shift; rm -rf "$0"; mkdir "$0"; cp "$@" "$0"; "$cli" plugin index "$0" > /dev/null',
    '@OUTPUT@', cli, '@INPUT@',
  ],
  depends: lazy_modules,
  install: true,
  install_dir: get_option('libdir') / 'menagerie',
)

subdir('tests')

# Everything but the tests.
alias_target('programs',
  app, cli, lazy_modules, game_targets, addon_source,
  schemas, catalogues, desktop_file, metainfo_file, mime_file,
)
