ui_sources += files(
  'arrangement.c',
  'cover-cache.c',
  'cover-view.c',
  'gallery.c',
  'game-card.c',
  'game-picker.c',
  'progress-button.c',
  'progress-sheet.c',
  'recent-games.c',
  'shelf.c',
)
ui_sources += gnome.compile_resources('gallery-resources', 'gallery.gresource.xml', c_name: 'mg_gallery')
