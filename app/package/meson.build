package_sources = files(
  'content.c',
  'copies.c',
  'listing.c',
  'manifest.c',
  'names.c',
  'package-language.c',
  'package-text.c',
  'package.c',
  'search.c',
  'verdict.c',
)

package_deps = [base_dep, interface_dep]
package_dep = declare_dependency(
  link_with: static_library('package', package_sources, dependencies: package_deps),
  dependencies: package_deps,
)
