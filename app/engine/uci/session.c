/* Lines of the protocol are for programs, and are not translated. */
#include "config.h"

#include "engine/uci/session.h"

#include "engine/engine.h"
#include "engine/network/network-file.h"
#include "engine/uci/server.h"
#include "engine/uci/words.h"
#include "rules/rules-load.h"
#include "rules/standard-game.h"
#include "store/catalog.h"

#define MAX_REMARK 400

struct MgUciSession
{
  FILE *output;
  MgEngine *engine;
  gboolean has_chosen_game;
  const MgRules *rules; /* NULL until needed, and after a game failed to load */
  MgTrail *trail;       /* NULL after a bad position, so that no other is searched in its place */
  guint level;
  guint lines;
  gboolean vary_opening;
  gboolean may_ponder;
  gboolean uses_network;
  char *network_file; /* NULL for the game's own */
  gboolean has_chosen_network;
};

G_GNUC_PRINTF (2, 3)
static void
say (MgUciSession *self, const char *format, ...)
{
  g_autofree char *line = NULL;
  va_list arguments;

  va_start (arguments, format);
  line = g_strdup_vprintf (format, arguments);
  va_end (arguments);

  /* Text from a plugin or from the input must not start a line of its own. */
  for (char *c = line; *c != '\0'; c++)
    if (g_ascii_iscntrl (*c))
      *c = ' ';
  fprintf (self->output, "%s\n", line);
  fflush (self->output);
}

static void
complain (MgUciSession *self, const char *problem, const char *subject)
{
  g_autofree char *brief = g_utf8_make_valid (subject, MIN (strlen (subject), MAX_REMARK));

  say (self, "info string error: %s%s", problem, brief);
}

static void
set_game (MgUciSession *self, const MgRules *rules, const GError *error)
{
  self->has_chosen_game = TRUE;
  self->has_chosen_network = FALSE;
  self->rules = rules;
  g_clear_pointer (&self->trail, mg_trail_free);
  if (rules != NULL)
    self->trail = mg_trail_new (rules, NULL, NULL);
  else
    complain (self, "", error->message);
}

static void
load_game (MgUciSession *self, const char *name)
{
  g_autoptr (GError) error = NULL;
  const MgRules *rules = mg_catalog_load (mg_catalog_get_default (), name, &error);

  set_game (self, rules, error);
}

static void
load_package (MgUciSession *self, const char *location)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *folder = g_filename_from_uri (location, NULL, NULL);
  const MgRules *rules = mg_rules_load_folder (folder != NULL ? folder : location, &error);

  set_game (self, rules, error);
}

static const char *
get_default_game (void)
{
  MgCatalog *catalog = mg_catalog_get_default ();
  g_autoptr (MgPackage) first = g_list_model_get_item (G_LIST_MODEL (catalog), 0);

  if (first == NULL || mg_catalog_find (catalog, MG_STANDARD_GAME) != NULL)
    return MG_STANDARD_GAME;
  return mg_package_get_id (first);
}

static void
need_game (MgUciSession *self)
{
  if (!self->has_chosen_game)
    load_game (self, get_default_game ());
}

static MgNetwork *
load_network (const MgUciSession *self, GError **error)
{
  if (!self->uses_network)
    return NULL;
  return self->network_file != NULL ? mg_network_load (self->rules, self->network_file, error)
                                    : mg_network_find (self->rules, error);
}

/* A game plays on without a network that is refused. */
static void
need_network (MgUciSession *self)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (MgNetwork) network = NULL;

  if (self->has_chosen_network || self->rules == NULL)
    return;
  self->has_chosen_network = TRUE;
  network = load_network (self, &error);
  mg_engine_set_network (self->engine, network);
  if (error != NULL)
    complain (self, "", error->message);
}

static gboolean
is_empty (const char *value)
{
  return *value == '\0' || g_str_equal (value, "<empty>");
}

static void
choose_network (MgUciSession *self, gboolean is_used, const char *file)
{
  g_autofree char *old = self->network_file;

  self->uses_network = is_used;
  self->network_file = file != NULL && !is_empty (file) ? g_strdup (file) : NULL;
  self->has_chosen_network = FALSE;
}

static void
introduce (MgUciSession *self)
{
  GListModel *games = G_LIST_MODEL (mg_catalog_get_default ());
  g_autoptr (GString) choices = g_string_new (NULL);

  for (guint i = 0; i < g_list_model_get_n_items (games); i++)
    {
      g_autoptr (MgPackage) package = g_list_model_get_item (games, i);

      g_string_append_printf (choices, " var %s", mg_package_get_id (package));
    }
  say (self, "id name Menagerie %s", PACKAGE_VERSION);
  say (self, "id author The Menagerie project");
  say (self, "option name UCI_Variant type combo default %s%s", get_default_game (), choices->str);
  say (self, "option name Hash type spin default %d min 1 max %d", MG_ENGINE_DEFAULT_HASH,
       MG_ENGINE_MAX_HASH);
  say (self, "option name Threads type spin default 1 min 1 max %d", MG_ENGINE_MAX_THREADS);
  say (self, "option name MultiPV type spin default 1 min 1 max %d", MG_ENGINE_MAX_LINES);
  say (self, "option name Skill Level type spin default %d min 1 max %d", MG_ENGINE_LEVELS,
       MG_ENGINE_LEVELS);
  say (self, "option name %s type check default false", MG_UCI_OPTION_VARY);
  say (self, "option name Ponder type check default false");
  say (self, "option name Seed type spin default 0 min 0 max %d", G_MAXINT32);
  say (self, "option name %s type string default <empty>", MG_UCI_OPTION_PACKAGE);
  say (self, "option name Use Network type check default true");
  say (self, "option name Network File type string default <empty>");
  say (self, "option name Clear Hash type button");
  say (self, "uciok");
}

static gboolean
is_named (const char *name, const char *option)
{
  return g_ascii_strcasecmp (name, option) == 0;
}

static void
set_option (MgUciSession *self, char **words)
{
  char **name_words = mg_words_after (words, "name");
  char **value_words = mg_words_after (words, "value");
  g_autofree char *name =
    name_words != NULL ? mg_words_join_until (name_words, "value") : g_strdup ("");
  g_autofree char *value =
    value_words != NULL ? mg_words_join_until (value_words, NULL) : g_strdup ("");
  const gint64 number = mg_words_get_number (words, "value", 0, G_MAXINT32, -1);

  if (is_named (name, "UCI_Variant"))
    load_game (self, value);
  else if (is_named (name, MG_UCI_OPTION_PACKAGE))
    {
      if (!is_empty (value))
        load_package (self, value);
    }
  else if (is_named (name, MG_UCI_OPTION_VARY))
    self->vary_opening = is_named (value, "true");
  else if (is_named (name, "Ponder"))
    self->may_ponder = is_named (value, "true");
  else if (is_named (name, "Use Network"))
    choose_network (self, is_named (value, "true"), self->network_file);
  else if (is_named (name, "Network File"))
    choose_network (self, self->uses_network, value);
  else if (is_named (name, "Clear Hash"))
    mg_engine_clear (self->engine);
  else if (is_named (name, "Hash") && number >= 0)
    mg_engine_set_hash (self->engine, number);
  else if (is_named (name, "Threads") && number >= 0)
    mg_engine_set_threads (self->engine, number);
  else if (is_named (name, "MultiPV") && number >= 0)
    self->lines = CLAMP (number, 1, MG_ENGINE_MAX_LINES);
  else if (is_named (name, "Skill Level") && number >= 0)
    self->level = CLAMP (number, 1, MG_ENGINE_LEVELS);
  else if (is_named (name, "Seed") && number >= 0)
    mg_engine_set_seed (self->engine, number > 0 ? number : g_random_int ());
  else
    complain (self, "unknown option or bad value: ", name);
}

static void
set_position (MgUciSession *self, char **words)
{
  const gboolean has_fen = g_strcmp0 (words[1], "fen") == 0;
  g_autofree char *fen = has_fen ? mg_words_join_until (words + 2, "moves") : NULL;
  g_autoptr (MgTrail) trail = NULL;
  g_autoptr (GError) error = NULL;

  need_game (self);
  g_clear_pointer (&self->trail, mg_trail_free);
  if (self->rules == NULL)
    return;
  if (!has_fen && g_strcmp0 (words[1], "startpos") != 0)
    {
      complain (self, "the position is missing or too long", "");
      return;
    }
  trail = mg_trail_new (self->rules, fen, &error);
  if (trail != NULL
      && mg_trail_play_texts (trail, (const char *const *) mg_words_after (words, "moves"), &error))
    self->trail = g_steal_pointer (&trail);
  else
    complain (self, "", error->message);
}

static char *
spell_moves (const MgTrail *trail, const guint32 *moves, int count)
{
  GString *text = g_string_new (NULL);
  MgPositionBuffer positions[2] = { trail->now };

  for (int i = 0; i < count; i++)
    {
      const MgPosition *position = &positions[i % 2].position;
      g_autofree char *move =
        mg_rules_dup_move_text (trail->rules, position, moves[i], MG_NOTATION_COORDINATES);

      g_string_append_printf (text, i > 0 ? " %s" : "%s", move);
      mg_rules_play (trail->rules, position, moves[i], &positions[(i + 1) % 2].position);
    }
  return g_string_free (text, FALSE);
}

static void
say_report (const MgReport *report, gpointer data)
{
  MgUciSession *self = data;
  const MgLine *line = &report->line;
  const gboolean decisive = mg_score_is_decisive (line->score);
  g_autofree char *moves = spell_moves (self->trail, line->moves, line->length);

  say (self,
       "info depth %d seldepth %d multipv %u score %s %d nodes %" G_GUINT64_FORMAT
       " nps %.0f hashfull %u time %" G_GINT64_FORMAT "%s%s",
       line->depth, report->reach, report->rank, decisive ? "mate" : "cp",
       decisive ? mg_score_to_mate (line->score) : line->score, report->nodes,
       report->nodes * 1e6 / MAX (report->microseconds, 1), report->table_use,
       report->microseconds / 1000, line->length > 0 ? " pv " : "", moves);
}

static void
say_move (MgUciSession *self, const MgLine *line)
{
  g_autofree char *text =
    spell_moves (self->trail, line->moves, MIN (line->length, self->may_ponder ? 2 : 1));
  g_auto (GStrv) moves = g_strsplit (text, " ", -1);
  g_autofree char *answer = g_strjoinv (" ponder ", moves);

  say (self, "bestmove %s", *answer != '\0' ? answer : "(none)");
}

/* A limit that is given counts as at least 1, since 0 would mean none. */
static MgSearchLimits
read_limits (char **words)
{
  const guint mate = mg_words_get_number (words, "mate", 1, MG_MAX_DEPTH, 0);
  MgSearchLimits limits = {
    /* Reductions hide a mate for some iterations beyond its length. */
    .depth = mg_words_get_number (words, "depth", 1, MG_MAX_DEPTH, mate > 0 ? 2 * mate + 10 : 0),
    .nodes = mg_words_get_number (words, "nodes", 1, G_MAXINT64, 0),
    .movetime = mg_words_get_number (words, "movetime", 1, G_MAXINT32, 0),
    .time = { mg_words_get_number (words, "wtime", 1, G_MAXINT32, 0),
              mg_words_get_number (words, "btime", 1, G_MAXINT32, 0) },
    .increment = { mg_words_get_number (words, "winc", 0, G_MAXINT32, 0),
                   mg_words_get_number (words, "binc", 0, G_MAXINT32, 0) },
    .moves_to_go = mg_words_get_number (words, "movestogo", 0, G_MAXINT32, 0),
    .infinite = mg_words_after (words, "infinite") != NULL,
  };

  /* With only the opponent's clock given, there must still be an end. */
  for (int side = MG_WHITE; side <= MG_BLACK; side++)
    if (limits.time[side] == 0)
      limits.time[side] = limits.time[!side];
  return limits;
}

gboolean
mg_uci_is_endless (char **words)
{
  const MgSearchLimits limits = read_limits (words);

  return limits.infinite || !mg_search_limits_has_end (&limits);
}

static GArray *
read_candidates (const MgTrail *trail, char **words)
{
  GArray *codes = g_array_new (FALSE, FALSE, sizeof (guint32));

  for (words = mg_words_after (words, "searchmoves");
       words != NULL && *words != NULL && codes->len < MG_MAX_MOVES; words++)
    {
      const guint32 code = mg_rules_find_move (trail->rules, &trail->now.position, *words);

      if (code == 0)
        break;
      g_array_append_val (codes, code);
    }
  return codes;
}

static void
go (MgUciSession *self, char **words, const MgUciSignals *signals)
{
  g_autoptr (GArray) candidates = NULL;
  MgSearchRequest request = {
    .limits = read_limits (words),
    .vary_opening = self->vary_opening,
    .stop = &signals->stop,
    .report = say_report,
    .data = self,
    .ponder_hit = mg_words_after (words, "ponder") != NULL ? &signals->ponder_hit : NULL,
  };
  MgReport best;

  need_game (self);
  if (self->trail == NULL)
    {
      complain (self, "there is no position to search", "");
      say (self, "info depth 0 nodes 0");
      say (self, "bestmove (none)");
      return;
    }
  need_network (self);
  candidates = read_candidates (self->trail, words);
  request.trail = self->trail;
  request.candidates = candidates->len > 0 ? candidates : NULL;
  request.limits.level = self->level;
  request.limits.lines = self->lines;
  best = mg_engine_search (self->engine, &request);

  /* The protocol forbids an answer before "stop" or "ponderhit", even when all is known. */
  while ((request.limits.infinite || (request.ponder_hit != NULL && signals->ponder_hit == 0))
         && !signals->stop)
    g_usleep (1000);
  say_report (&best, self);
  say_move (self, &best.line);
}

void
mg_uci_session_obey (MgUciSession *self, char **words, const MgUciSignals *signals)
{
  if (g_str_equal (words[0], "uci"))
    introduce (self);
  else if (g_str_equal (words[0], "isready"))
    {
      need_network (self);
      mg_engine_warm_up (self->engine);
      say (self, "readyok");
    }
  else if (g_str_equal (words[0], "ucinewgame"))
    {
      mg_engine_clear (self->engine);
      /* A training may have ended meanwhile. */
      self->has_chosen_network = FALSE;
    }
  else if (g_str_equal (words[0], "setoption"))
    set_option (self, words);
  else if (g_str_equal (words[0], "position"))
    set_position (self, words);
  else if (g_str_equal (words[0], "go"))
    go (self, words, signals);
  else if (!g_str_equal (words[0], "debug"))
    complain (self, "unknown command: ", words[0]);
}

MgUciSession *
mg_uci_session_new (FILE *output)
{
  MgUciSession *self = g_new0 (MgUciSession, 1);

  self->output = output;
  self->engine = mg_engine_new ();
  self->uses_network = TRUE;
  return self;
}

void
mg_uci_session_free (MgUciSession *self)
{
  g_clear_pointer (&self->trail, mg_trail_free);
  mg_engine_free (self->engine);
  g_free (self->network_file);
  g_free (self);
}
