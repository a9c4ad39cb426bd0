/* Keeps a meeting's game and its letter in step. The letter is the record that counts. */
#include "config.h"

#include "play/remote/meeting-private.h"

#include "game/distant-clock.h"
#include "play/person.h"
#include "play/remote/friend.h"
#include "play/remote/round.h"
#include "play/session-distant.h"

static const char *const name_tags[] = { "White", "Black" };

static gboolean
has_reason (MgMeeting *self, const char *reason)
{
  return g_strcmp0 (mg_game_get_outcome (self->game).reason, reason) == 0;
}

static void
summarise (MgMeeting *self)
{
  self->is_over = mg_game_is_over (self->game);
  self->is_own_turn =
    !self->is_over
    && mg_game_get_end (self->game)->position->side == mg_meeting_get_own_side (self);
}

static MgNode *
find_node (MgGame *game, guint ply)
{
  MgNode *node = mg_game_get_end (game);

  while (node->ply > ply)
    node = node->parent;
  return node;
}

static gboolean
note_own_moves (MgMeeting *self)
{
  MgLetter *mine = self->mine;
  const guint known = mine->moves->len;

  for (const MgNode *node = find_node (self->game, known)->child; node != NULL; node = node->child)
    {
      g_ptr_array_add (mine->moves,
                       mg_game_dup_move_text (self->game, node, MG_NOTATION_COORDINATES));
      if (self->terms->initial > 0)
        g_array_append_val (mine->times, node->clock);
      self->turn_began_at = self->own_move_at = mg_meeting_now ();
    }
  return mine->moves->len > known;
}

static gboolean
note_own_loss (MgMeeting *self)
{
  const gboolean is_resigned = has_reason (self, "resignation");

  if (self->mine->ending != MG_ENDING_NONE || !(is_resigned || has_reason (self, "time")))
    return FALSE;
  self->mine->ending = is_resigned ? MG_ENDING_RESIGNATION : MG_ENDING_TIME;
  self->mine->loser = mg_meeting_get_own_side (self);
  return TRUE;
}

static void
note_own_acts (MgMeeting *self)
{
  const gboolean has_moved = note_own_moves (self);

  if (!note_own_loss (self) && !has_moved)
    return;
  summarise (self);
  mg_meeting_decline_offer (self);
  mg_meeting_commit (self);
}

static void
on_game_changed (MgMeeting *self)
{
  if (self->is_following)
    return;
  if (!self->is_over)
    note_own_acts (self);
  else if (!mg_game_is_over (self->game))
    g_signal_emit_by_name (self, "abandoned");
}

/* The rules know some moves by more than one spelling. */
static gboolean
is_same_move (MgGame *game, const MgNode *node, const char *move)
{
  g_autofree char *played = mg_game_dup_move_text (game, node, MG_NOTATION_COORDINATES);

  return g_str_equal (played, move)
         || mg_rules_find_move (mg_game_get_rules (game), node->parent->position, move)
              == node->code;
}

static guint
count_shared_moves (MgMeeting *self)
{
  const GPtrArray *moves = self->mine->moves;
  const MgNode *node = mg_game_get_root (self->game);

  while (node->child != NULL && node->ply < moves->len
         && is_same_move (self->game, node->child, moves->pdata[node->ply]))
    node = node->child;
  return node->ply;
}

static void
go_back (MgGame *game, gpointer meeting)
{
  const guint shared = count_shared_moves (meeting);

  while (mg_game_get_end (game)->ply > shared)
    mg_game_take_back (game);
}

static void
conclude (MgGame *game, gpointer meeting)
{
  const MgLetter *mine = MG_MEETING (meeting)->mine;

  if (mine->ending == MG_ENDING_RESIGNATION)
    mg_game_resign (game, (int) mine->loser);
  else if (mine->ending == MG_ENDING_AGREEMENT)
    mg_game_agree_draw (game);
  else
    mg_game_lose_on_time (game, (int) mine->loser);
  mg_game_set_current (game, mg_game_get_end (game));
}

static void
amend (MgMeeting *self, MgAmendFunc change)
{
  if (self->session != NULL)
    mg_session_amend (self->session, change, self);
  else if (change != NULL)
    change (self->game, self);
}

/* Returns FALSE if the game would not have it. */
static gboolean
play_next (MgMeeting *self)
{
  MgNode *end = mg_game_get_end (self->game);
  const guint32 code = mg_rules_find_move (mg_game_get_rules (self->game), end->position,
                                           self->mine->moves->pdata[end->ply]);

  if (self->session != NULL)
    mg_player_move (self->friend, code);
  else
    {
      mg_game_set_current (self->game, end);
      mg_game_play (self->game, code);
    }
  if (end->child != NULL && end->ply < self->mine->times->len)
    mg_game_correct_clock (self->game, end->child,
                           g_array_index (self->mine->times, gint64, end->ply));
  return end->child != NULL;
}

static void
name_friend (MgMeeting *self)
{
  const char *tag = name_tags[!mg_meeting_get_own_side (self)];
  const char *name = self->keys.is_host ? NULL : self->terms->host_name;

  if (name == NULL && self->theirs != NULL)
    name = self->theirs->name;
  if (name != NULL && g_strcmp0 (mg_game_get_tag (self->game, tag), "?") == 0)
    mg_game_set_tag (self->game, tag, name);
}

void
mg_meeting_follow (MgMeeting *self)
{
  self->is_following = TRUE;
  name_friend (self);
  if (count_shared_moves (self) < mg_game_get_end (self->game)->ply)
    amend (self, go_back);
  while (mg_game_get_end (self->game)->ply < self->mine->moves->len && play_next (self))
    continue;
  if (self->mine->ending != MG_ENDING_NONE && !mg_game_is_over (self->game))
    amend (self, conclude);
  amend (self, NULL);
  self->is_following = FALSE;
  summarise (self);
  note_own_acts (self);
}

static void
leave_session (MgMeeting *self)
{
  g_autoptr (MgSession) session = g_steal_pointer (&self->session);

  if (session == NULL)
    return;
  g_signal_handlers_disconnect_by_data (session, self);
  mg_friend_leave (MG_FRIEND (self->friend));
  g_clear_object (&self->friend);
  if (self->owns_session)
    mg_session_close (session);
}

static void open_own_session (MgMeeting *self);

static void
join_session (MgMeeting *self, MgSession *session, gboolean is_own)
{
  leave_session (self);
  self->session = g_object_ref (session);
  self->owns_session = is_own;
  self->friend = mg_friend_new (self);
  g_signal_connect_swapped (session, "closed", G_CALLBACK (open_own_session), self);
  mg_session_set_player (session, !mg_meeting_get_own_side (self), self->friend);
  mg_meeting_review_offer (self);
}

static void
open_own_session (MgMeeting *self)
{
  g_autoptr (MgSession) session = mg_session_new (self->game, NULL);

  join_session (self, session, TRUE);
  mg_session_begin (session);
}

void
mg_meeting_attach (MgMeeting *self, MgSession *session)
{
  g_return_if_fail (mg_session_get_game (session) == self->game);

  join_session (self, session, FALSE);
}

/* A kill may have come after the library saved a result, and before the meeting did. */
static void
reopen (MgGame *game)
{
  if (mg_game_get_tag (game, "Termination") == NULL)
    return;
  mg_game_set_tag (game, "Termination", NULL);
  mg_game_set_tag (game, "Result", mg_result_to_string (MG_RESULT_NONE));
}

/* A saved game's clock comes from a tag, which the player can edit. */
static void
keep_agreed_clock (MgMeeting *self)
{
  MgClock *clock = mg_game_get_clock (self->game);

  if (self->terms->initial > 0
      && (mg_clock_get_initial (clock) != self->terms->initial
          || mg_clock_get_increment (clock) != self->terms->increment))
    mg_game_set_time_control (self->game, self->terms->initial, self->terms->increment);
}

void
mg_meeting_set_game (MgMeeting *self, MgGame *game)
{
  g_return_if_fail (self->game == NULL);

  self->game = g_object_ref (game);
  mg_clock_set_distant_side (mg_game_get_clock (game), !mg_meeting_get_own_side (self));
  /* A finished game is the player's to edit. */
  if (!self->is_over || !mg_game_is_over (game))
    {
      reopen (game);
      keep_agreed_clock (self);
      mg_game_resume_clock (game, 0);
      mg_meeting_follow (self);
      if (!self->is_over)
        mg_game_resume_clock (game, MAX (mg_meeting_now () - self->turn_began_at, 0));
    }
  g_signal_connect_swapped (game, "changed", G_CALLBACK (on_game_changed), self);
  open_own_session (self);
}

gboolean
mg_meeting_create_game (MgMeeting *self, const MgRules *rules, GError **error)
{
  g_autofree char *start = mg_round_dup_start (self->terms, rules, self->mine->round);
  g_autoptr (MgGame) game = mg_game_new (rules, start, error);
  g_autofree char *round = g_strdup_printf ("%" G_GINT64_FORMAT, self->mine->round + 1);
  const int side = mg_round_get_side (self->terms, rules, self->mine->round, self->keys.is_host);

  if (game == NULL)
    return FALSE;
  if (self->mine->name != NULL)
    mg_game_set_tag (game, name_tags[side], self->mine->name);
  if (self->level > 0)
    mg_game_set_seat (game, side, &(MgSeat){ MG_PLAYER_COMPUTER, self->level });
  if (self->terms->initial > 0)
    mg_game_set_time_control (game, self->terms->initial, self->terms->increment);
  mg_game_set_tag (game, "Round", round);
  mg_meeting_set_game (self, game);
  mg_meeting_save (self);
  return TRUE;
}

void
mg_meeting_release_game (MgMeeting *self)
{
  g_autoptr (MgGame) game = g_steal_pointer (&self->game);
  g_autoptr (MgPlayer) person = mg_person_new ();
  g_autoptr (MgSession) shown =
    self->session != NULL && !self->owns_session ? g_object_ref (self->session) : NULL;
  const int side = self->friend != NULL ? mg_player_get_side (self->friend) : MG_NONE;

  if (game == NULL)
    return;
  g_signal_handlers_disconnect_by_data (game, self);
  mg_clock_set_distant_side (mg_game_get_clock (game), MG_NONE);
  leave_session (self);
  if (shown != NULL)
    mg_session_set_player (shown, side, person);
}

void
mg_meeting_replace_game (MgMeeting *self)
{
  g_autoptr (MgGame) old = g_object_ref (self->game);

  mg_meeting_release_game (self);
  g_clear_pointer (&self->library_id, g_free);
  self->is_over = FALSE;
  mg_meeting_create_game (self, mg_game_get_rules (old), NULL);
  g_signal_emit_by_name (self, "rematched", old);
}

void
mg_meeting_set_level (MgMeeting *self, int level)
{
  self->level = level;
}

MgGame *
mg_meeting_get_game (MgMeeting *self)
{
  return self->game;
}
