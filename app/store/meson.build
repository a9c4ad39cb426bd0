store_sources = files(
  'authoring.c',
  'candidate.c',
  'catalog.c',
  'download.c',
  'import.c',
  'index.c',
  'invention-install.c',
  'invention.c',
  'inventory.c',
  'pace.c',
  'sources.c',
  'staging.c',
  'store.c',
)

store_deps = [isolation_dep]
store_dep = declare_dependency(
  link_with: static_library('store', store_sources, dependencies: store_deps),
  dependencies: store_deps,
)

subdir('modules')
