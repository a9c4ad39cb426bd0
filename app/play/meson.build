play_sources = files(
  'accuracy.c',
  'advice.c',
  'analysis.c',
  'course.c',
  'draw-offer.c',
  'engine-player.c',
  'library-query.c',
  'material.c',
  'mistake.c',
  'node-search.c',
  'odds.c',
  'person.c',
  'player.c',
  'progress-games.c',
  'progress.c',
  'puzzles/choice.c',
  'puzzles/collection.c',
  'puzzles/maker.c',
  'puzzles/solving.c',
  'remark.c',
  'rematch.c',
  'retry.c',
  'review.c',
  'score.c',
  'session-distant.c',
  'session-offers.c',
  'session-study.c',
  'session.c',
  'share.c',
  'threat.c',
  'trainer.c',
)
subdir('remote')
subdir('playtest')

play_deps = [game_dep, engine_dep, render_dep, math_dep]
play_dep = declare_dependency(
  link_with: static_library('play', play_sources, dependencies: play_deps),
  dependencies: play_deps,
)

subdir('replay')
