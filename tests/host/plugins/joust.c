/* Joust: Duel with a pass, and with every extension that came after the first release. The file
 * "fault" in its package names a promise to break. */
#include <stdio.h>
#include <string.h>

#include "duel.h"

#define PASS 100
#define LANCE(colour)                                                                              \
  "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 9 9'><path fill='" colour                  \
  "' d='M4 0 5 9H3Z'/></svg>"

static char fault[32];
static const MgVariant *duel;

static bool
has (const char *name)
{
  return strcmp (fault, name) == 0;
}

static uint32_t
generate (const MgVariant *self, const MgPosition *position, uint32_t kinds, MgMove *moves)
{
  const bool may_pass = duel->generate (self, position, MG_GENERATE_ALL, moves) > 0;
  uint32_t count = duel->generate (self, position, kinds, moves);

  if (may_pass && (kinds & MG_GENERATE_QUIET))
    moves[count++] = (MgMove){ PASS, PASS };
  return count;
}

static bool
play (const MgVariant *self, const MgPosition *position, uint32_t code, MgPosition *next)
{
  const uint32_t staying = ((const Duel *) position)->at[position->side] + 1;

  return duel->play (self, position, code == PASS ? staying : code, next);
}

static void
move_parts (const MgVariant *self, const MgPosition *position, uint32_t code, MgMoveParts *parts)
{
  if (code == PASS)
    *parts = (MgMoveParts){ MG_NONE, MG_NONE, MG_NONE, MG_NONE };
  else
    duel->move_parts (self, position, code, parts);
}

static void
move_text (const MgVariant *self, const MgPosition *position, uint32_t code, uint32_t notation,
           char *text)
{
  if (code == PASS)
    (void) snprintf (text, MG_MOVE_TEXT_SIZE, "pass");
  else
    duel->move_text (self, position, code, notation, text);
}

static void
move_picks (const MgVariant *self, const MgPosition *position, uint32_t code, MgPicks *picks)
{
  if (code != PASS)
    duel->move_picks (self, position, code, picks);
  else if (has ("button-picks"))
    picks->picks[picks->count++] = (MgPick){ .cell = 0, .piece = MG_NONE };
}

static void
move_effects (const MgVariant *self, const MgPosition *position, uint32_t code, MgEffects *effects)
{
  if (code != PASS)
    duel->move_effects (self, position, code, effects);
}

static bool
label (const MgVariant *self, const MgPosition *position, uint32_t code, MgMessage *message)
{
  message->id = has ("button-label") ? NULL : "Pass";
  return (code == PASS && !has ("no-button")) || has ("button-twins");
}

/* A side that only passed loses, unless both did. */
static void
judge (const MgVariant *self, const MgCycle *cycle, MgOutcome *outcome)
{
  bool has_moved[2] = { false, false };

  for (uint32_t i = 0; i < cycle->length; i++)
    has_moved[cycle->positions[i]->side] |= cycle->moves[i] != PASS;
  *outcome = (MgOutcome){ MG_RESULT_DRAW, "repetition", "Draw by repetition." };
  if (has_moved[MG_WHITE] != has_moved[MG_BLACK] || (has ("verdict-drifts") && cycle->length > 4))
    *outcome = (MgOutcome){ has_moved[MG_WHITE] ? MG_RESULT_WHITE_WINS : MG_RESULT_BLACK_WINS,
                            "idleness", "%1$s wins, as the other side stood still." };
  if (has ("no-verdict"))
    outcome->result = MG_RESULT_NONE;
}

static void
write_numbered (const MgVariant *self, uint32_t number, char *fen)
{
  static int calls;
  const int white = has ("start-drifts") ? calls++ % 2 : (int) number % 2;

  (void) snprintf (fen, MG_FEN_SIZE, "%c%c w", 'a' + white,
                   has ("last-start") && number == 3 ? 'z' : 'h' - (int) number / 2);
}

static void
spell (const MgVariant *self, const MgPosition *position, uint32_t code, MgSpellings *spellings)
{
  spellings->count = has ("spelling-count") ? MG_MAX_SPELLINGS + 1 : 1;
  (void) snprintf (spellings->texts[0], MG_MOVE_TEXT_SIZE, has ("spelling") ? "to %u" : "to%u",
                   code);
}

static void
write_native (const MgVariant *self, const MgPosition *position, uint32_t code, uint32_t index,
              char *text)
{
  (void) snprintf (text, MG_MOVE_TEXT_SIZE, "%s%u", has ("notation-bytes") ? "\xff" : "→",
                   has ("notation-twins") && index == 1 ? 0 : code);
}

static const char *
draw (const MgVariant *self, const char *name)
{
  if (strcmp (name, "lance") == 0)
    return has ("drawing") ? "<svg" : LANCE ("red");
  return strcmp (name, "dark-lance") == 0 ? LANCE ("black") : NULL;
}

static const MgRepetitionExtension repetition = { 3, judge };
static const MgButtonsExtension buttons = { label };
static const MgSpellingsExtension spellings = { spell };
static const MgDrawingsExtension drawings = { draw };

static MgNamedStart named[] = { { { "Close" }, "cf w" }, { { "Closer" }, "df b" } };
static const MgStartsExtension starts = { 4, write_numbered, 2, named };

static MgPicture pictures[] = { { { { "lance" } } }, { { { "dark-lance" } } } };
static MgPieceSet sets[] = { { "lances", { "Lances" }, 0, NULL, pictures },
                             { "turned", { "Turned" }, MG_SET_FACES_OPPONENT, NULL, pictures } };
static MgLookExtension look = {
  { { { "Red" }, { "Red to move" }, 0xff808080 }, { { "Blue" }, { "Blue to move" }, 0xff808080 } },
  .set_count = 2,
  .sets = sets,
};

static MgNotation notations[] = { { "arrows", { "Arrows" } }, { "more", { "More Arrows" } } };
static const MgNotationExtension notation = { 2, notations, write_native };

static MgMessage sentences[] = { { "Take the other King." }, { "It steps or waits." } };
static MgGuideBlock blocks[] = { { MG_GUIDE_PARAGRAPH, { 1, sentences } },
                                 { MG_GUIDE_DIAGRAM, .fen = "ce w" } };
static const MgProse description = { 1, sentences + 1 };
static const MgGuideExtension guide = { 2, blocks, &description };

static void
add_king (MgFeatures *list, const MgPosition *position, int side)
{
  const int16_t cell = position != NULL ? ((const Duel *) position)->at[side] : MG_NONE;

  if (cell != MG_NONE)
    list->features[list->count++] = (MgFeature){ cell, has ("feature-plane"), side };
}

static void
compare (const MgVariant *self, const MgPosition *before, const MgPosition *after, MgFeatures *lost,
         MgFeatures *gained)
{
  for (int side = MG_WHITE; side <= MG_BLACK; side++)
    {
      add_king (lost, has ("feature-stays") ? NULL : before, side);
      add_king (gained, after, side);
    }
}

static const MgFeaturesExtension features = { 1, compare };

static const MgGoalWords *
word_goal (const MgVariant *self, const MgPosition *start, const MgPosition *end)
{
  static const MgGoalWords words = {
    "This lets %1$s strike in %2$s move.", "This lets %1$s strike in %2$s moves.",
    "%1$s can strike in %2$s move.",       "%1$s can strike in %2$s moves.",
    "%1$s threatens to strike.",
  };

  return &words;
}

static const MgGoalExtension goal = { word_goal };

static void
spoil_tables (void)
{
  named[1].fen = has ("named-start") ? "nonsense" : named[1].fen;
  named[1].name = named[has ("start-twins") ? 0 : 1].name;
  look.sides[MG_BLACK].name = look.sides[has ("side-twins") ? MG_WHITE : MG_BLACK].name;
  pictures[MG_BLACK] = pictures[has ("sides-alike") ? MG_WHITE : MG_BLACK];
  if (has ("set-art"))
    pictures[MG_BLACK].layers[0].art = "unicorn";
  sets[1].id = sets[has ("set-twins") ? 0 : 1].id;
  notations[1].id = notations[has ("notation-ids") ? 0 : 1].id;
  blocks[1].fen = has ("guide-diagram") ? "nonsense" : blocks[1].fen;
  if (has ("guide-prose"))
    sentences[0].id = "Take %1$s.";
  if (has ("guide-description"))
    sentences[1].id = NULL;
}

static const void *
get_extension (const MgVariant *self, const char *name)
{
  static const char *const names[] = {
    MG_EXTENSION_REPETITION, MG_EXTENSION_STARTS,   MG_EXTENSION_BUTTONS,  MG_EXTENSION_SPELLINGS,
    MG_EXTENSION_LOOK,       MG_EXTENSION_DRAWINGS, MG_EXTENSION_NOTATION, MG_EXTENSION_GUIDE,
    MG_EXTENSION_FEATURES,   MG_EXTENSION_GOAL,
  };
  const void *const tables[] = { &repetition, &starts,   &buttons, &spellings, &look,
                                 &drawings,   &notation, &guide,   &features,  &goal };

  for (size_t i = 0; i < sizeof names / sizeof *names; i++)
    if (strcmp (name, names[i]) == 0)
      return tables[i];
  return NULL;
}

static const MgVariant *
open_variant (const char *id, const char *folder)
{
  static MgVariant variant;

  if (strstr (id, "joust") == NULL && strcmp (id, "chess960") != 0)
    return NULL;
  duel = duel_open ();
  duel_read_fault (folder, fault, sizeof fault);
  spoil_tables ();
  variant = *duel;
  variant.max_moves++;
  variant.generate = generate;
  variant.play = play;
  variant.move_parts = move_parts;
  variant.move_text = move_text;
  variant.move_picks = move_picks;
  variant.move_effects = move_effects;
  variant.get_extension = get_extension;
  return &variant;
}

static void
explain (const char *id, const char *folder, MgFault *cause)
{
  *cause = (MgFault){ 0, "Id", { has ("refusal-reason") ? "Not %1$s." : "That is no joust." } };
  if (has ("refusal-key"))
    memset (cause->key, 'k', sizeof cause->key);
}

static const void *
get_module_extension (const char *name)
{
  static const MgRefusalExtension refusal = { explain };

  return strcmp (name, MG_EXTENSION_REFUSAL) == 0 ? &refusal : NULL;
}

const MgPlugin menagerie_plugin = { sizeof (MgPlugin), MG_ABI_MAJOR, open_variant,
                                    get_module_extension };
