play_sources += files(
  'addresses.c',
  'caller.c',
  'carrier.c',
  'fields.c',
  'friend.c',
  'guest-rules.c',
  'letter.c',
  'link.c',
  'listener.c',
  'meeting-chat.c',
  'meeting-file.c',
  'meeting-game.c',
  'meeting-inbox.c',
  'meeting-news.c',
  'meeting-offers.c',
  'meeting-post.c',
  'meeting.c',
  'meetings.c',
  'referee.c',
  'relay.c',
  'round.c',
  'seal.c',
  'terms.c',
  'wire.c',
)

foreach name, library : {'mqtt': 'libmosquitto', 'seal': 'libsodium'}
  lazy_modules += shared_module(name, 'modules' / name + '.c',
    dependencies: [gio_dep, dependency(library, include_type: 'system')],
    kwargs: lazy_module_settings,
  )
endforeach
