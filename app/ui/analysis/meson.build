ui_sources += files(
  'analysis-panel.c',
  'evaluation-bar.c',
  'evaluation-graph.c',
  'fault-list.c',
  'retry-view.c',
  'review-panel.c',
  'review-summary.c',
)
ui_sources += gnome.compile_resources('analysis-resources', 'analysis.gresource.xml', c_name: 'mg_analysis')
