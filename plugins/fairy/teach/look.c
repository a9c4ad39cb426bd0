#include "teach/look.h"

#include <stdio.h>
#include <stdlib.h>

#include "board/board.h"
#include "teach/pictures.h"

#define OPAQUE 0xff000000U

/* A blank piece, and the room that it has for characters and for a picture. */
typedef struct
{
  const char *art;
  const char *inlaid;  /* with a coloured field, since a picture has the blank's own colour */
  const char *edition; /* of the fonts, which draw some characters differently by country */
  int text_size, middle;
  float picture_scale;
} Body;

static const Body bodies[] = {
  [BODY_WEDGE] = { "wedge", "wedge-inlaid", "JP", 54, 56, 0.74F },
  [BODY_DISC] = { "disc", "disc-inlaid", "TC", 52, 49, 0.7F },
  [BODY_OCTAGON] = { "octagon", "octagon-inlaid", "KR", 56, 49, 0.76F },
};

uint32_t
read_colour (const char *text)
{
  if (text[0] != '#' || strlen (text) != 7 || strspn (text + 1, "0123456789abcdefABCDEF") != 6)
    return 0;
  return OPAQUE | (uint32_t) strtoul (text + 1, NULL, 16);
}

void
write_characters (const Game *game, int side, int kind, char *text)
{
  const Kind *self = &game->kinds[kind];
  const char *given = game->rules.types[self->slot].characters;
  const char *slash;

  if (self->base != MG_NONE
      && game->rules.types[game->kinds[self->base].slot].promoted_characters[0] != '\0')
    given = game->rules.types[game->kinds[self->base].slot].promoted_characters;
  slash = strchr (given, '/');
  if (slash != NULL && side == MG_BLACK)
    snprintf (text, CHARACTERS_SIZE, "%s", slash + 1);
  else
    snprintf (text, CHARACTERS_SIZE, "%.*s", (int) strcspn (given, "/"), given);
}

/* The pieces of janggi come in three sizes, and those of shogi grow a little with their rank. */
static float
find_size (const Game *game, int kind)
{
  const Kind *self = &game->kinds[kind];
  const int slot = self->base != MG_NONE ? game->kinds[self->base].slot : self->slot;

  if (game->rules.appearance.body == BODY_OCTAGON)
    return slot == SLOT_KING ? 1 : slot == SLOT_SOLDIER || slot == SLOT_WAZIR ? 0.76F : 0.9F;
  if (game->rules.appearance.body == BODY_WEDGE && slot != SLOT_KING)
    return slot == SLOT_SHOGI_PAWN                    ? 0.88F
           : slot == SLOT_ROOK || slot == SLOT_BISHOP ? 0.98F
                                                      : 0.94F;
  return 1;
}

/* Returns ART at SCALE, centred across and at the height MIDDLE. */
static MgLayer
place (const char *art, float scale, float middle)
{
  return (MgLayer){ art, (1 - scale) / 2, middle - scale / 2, scale };
}

static bool
is_promoted (const Game *game, int kind)
{
  return game->kinds[kind].base != MG_NONE || game->kinds[kind].was_pawn;
}

static MgPicture
mount_picture (const Game *game, int kind, int side)
{
  const Body *body = &bodies[game->rules.appearance.body];
  const MgLayer *own = game->board->pieces[kind].layers;
  const float size = find_size (game, kind);
  /* In its usual colours, White on a field of ink would pass for Black. */
  const bool is_inlaid = side == MG_BLACK || game->rules.appearance.side_colours[side][0] != '\0';
  MgPicture picture = { { place (is_inlaid ? body->inlaid : body->art, size, 0.5F) } };
  const float middle = 0.5F + size * (float) (body->middle - 50) / 100;
  int count = 1;

  /* The badge keeps its full size, as the red of the characters stands out too. */
  for (; own->art != NULL && strcmp (own->art, PROMOTED_ART) != 0; own++)
    picture.layers[count++] = place (own->art, size * body->picture_scale, middle);
  if (is_promoted (game, kind))
    picture.layers[count] = place (PROMOTED_ART, size, 0.5F);
  return picture;
}

static bool
is_shown_already (const MgPicture *pictures, int kind, int side, const MgPicture *picture)
{
  for (int other = 0; other < kind; other++)
    if (layers_equal (pictures[2 * other + side].layers, picture->layers))
      return true;
  return false;
}

/* A piece whose characters are missing, or are another's, shows its picture. */
static void
mount_characters (Look *self, const Game *game, int kind, int side, Drawings *drawings)
{
  const Body *body = &bodies[game->rules.appearance.body];
  const float size = find_size (game, kind);
  const size_t used = strlen (self->characters);
  MgPicture *pictures = self->pictures[SET_CHARACTERS];
  MgPicture picture = { { place (body->art, size, 0.5F) } };
  char text[CHARACTERS_SIZE];

  pictures[2 * kind + side] = self->pictures[SET_PICTURES][2 * kind + side];
  write_characters (game, side, kind, text);
  if (text[0] == '\0')
    return;
  picture.layers[1] = place (draw_characters (drawings, text, body->edition, body->text_size,
                                              body->middle, is_promoted (game, kind)),
                             size, 0.5F);
  if (is_shown_already (pictures, kind, side, &picture))
    return;
  pictures[2 * kind + side] = picture;
  snprintf (self->characters + used, sizeof self->characters - used, "%s", text);
}

static void
prepare_sets (Look *self, const Game *game, Drawings *drawings)
{
  const uint32_t flags = game->rules.appearance.body == BODY_WEDGE ? MG_SET_FACES_OPPONENT : 0;

  for (int kind = 0; kind < game->kind_count; kind++)
    for (int side = MG_WHITE; side <= MG_BLACK; side++)
      {
        self->pictures[SET_PICTURES][2 * kind + side] = mount_picture (game, kind, side);
        mount_characters (self, game, kind, side, drawings);
      }
  for (int i = 0; i < 2 * SET_COUNT && game->wall_piece != MG_NONE; i++)
    self->pictures[i / 2][2 * game->wall_piece + i % 2].layers[0] =
      game->board->pieces[game->wall_piece].layers[0];

  self->sets[SET_CHARACTERS] =
    (MgPieceSet){ "characters",
                  /* Translators: a set of pieces that bear Chinese characters. */
                  { MG_TEXT ("Characters") },
                  flags,
                  self->characters,
                  self->pictures[SET_CHARACTERS] };
  self->sets[SET_PICTURES] =
    /* Translators: a set of pieces that bear drawings. */
    (MgPieceSet){ "pictures", { MG_TEXT ("Pictures") }, flags, NULL, self->pictures[SET_PICTURES] };
  self->extension.set_count = self->characters[0] != '\0' ? SET_COUNT : 1;
  self->extension.sets = self->sets + SET_COUNT - self->extension.set_count;
}

static uint32_t
mix (uint32_t colour, uint32_t other)
{
  if (colour == 0 || other == 0)
    return 0;
  return OPAQUE | ((colour >> 1 & 0x7f7f7f) + (other >> 1 & 0x7f7f7f));
}

void
look_prepare (Look *self, const Game *game, Drawings *drawings)
{
  const Appearance *given = &game->rules.appearance;
  const uint32_t light = read_colour (given->light_colour), dark = read_colour (given->dark_colour);

  self->extension = (MgLookExtension){ .lines = read_colour (given->line_colour) };
  if (given->pattern != PATTERN_CHEQUERED)
    self->extension.ground = light;
  else
    memcpy (self->extension.shades, (const uint32_t[]){ light, dark, mix (light, dark) },
            sizeof self->extension.shades);

  for (int side = MG_WHITE; side <= MG_BLACK; side++)
    {
      MgSideLook *look = &self->extension.sides[side];

      look->body = read_colour (given->side_colours[side]);
      look->ink = read_colour (given->side_inks[side]);
      look->marker = read_colour (given->side_markers[side]);
      if (!side_has_own_name (game, side))
        continue;
      look->name = message_of (name_of_side (game, side));
      look->to_move =
        /* Translators: %1$s is a player, such as Sente or Red. */
        (MgMessage){ MG_TEXT ("%1$s to move"), .arguments = { name_of_side (game, side) } };
    }
  if (given->body != BODY_NONE)
    prepare_sets (self, game, drawings);
}
