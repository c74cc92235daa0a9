/* Creatures as tiles. Only a creature's hex is ever bright, so nothing else can pass for one. */
#ifndef HEXBARROW_UI_MAP_TOKEN_H
#define HEXBARROW_UI_MAP_TOKEN_H

#include "model/actor.h"
#include "ui/map/tile.h"

enum {
    SIGN_MARKED = '*',
    SIGN_FOLLOWED = L'×', /* on the player: an attack will land wherever they step */
    SIGN_SHIELD = ']',
    SIGN_ELITE = L'★',
    SIGN_PROOF = L'∅', /* the player's blows do nothing to it for now */
    SIGN_ASLEEP = 'z',
};

uint32_t token_status_sign(Status status);

/* Clears the tile for a glyph on the background of its style. */
void token_lay(MapTile *tile, TileKind kind, Cell glyph);
void token_lay_player(MapTile *tile);

/* An arrow, on the side that it points to if there is room there; or before the glyph, if
 * figures are to come after it. */
void token_face(MapTile *tile, Layout layout, Direction facing, bool is_crowded);

/* Turns it to stone, but for its cap. */
void token_make_proof(MapTile *tile);

/* Makes it an elite's: a star, and a cap of its mutation's colour. */
void token_crown(MapTile *tile, Color color);

/* Then as much as there is room for: its statuses, and a foe's sleep, shield and life. */
void token_describe(MapTile *tile, const Actor *actor);

#endif
