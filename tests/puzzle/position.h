/* A piece of a fight, cut out of a game so that it can be trimmed and written as a level file. */
#ifndef HEXBARROW_PUZZLE_POSITION_H
#define HEXBARROW_PUZZLE_POSITION_H

#include "base/buffer.h"
#include "rules/game.h"

enum {
    POSITION_RADIUS = 4,
    POSITION_MAX_SIDE = 32,
    POSITION_MAX_FOES = 4,
};

typedef struct {
    DefId def, mutation;
    Hex at;
    int life;
    Direction facing;
    bool ready;
} PositionFoe;

/* The player is at (POSITION_RADIUS, POSITION_RADIUS). What wraps is kept whole. */
typedef struct {
    const Content *content;
    Place place;
    Grid grid;
    uint8_t terrain[POSITION_MAX_SIDE * POSITION_MAX_SIDE];
    DefId kit;
    int spent;
    int foe_count, item_count, boon_count;
    PositionFoe foes[POSITION_MAX_FOES];
    Item items[PACK_SIZE];
    DefId boons[HERO_MAX_BOONS];
} Position;

/* False unless the player is hunted by two to four foes, all near and in sight. */
bool position_cut(const Game *game, Position *position);

/* Takes out the nth of the things that might not matter: a foe, an item, a boon, a kind of ground,
 * or the outermost hexes. False if there are not so many. */
bool position_trim(Position *position, int nth);

void position_write(const Position *position, Buffer *out);

/* The game that its level file starts, or NULL if that file is refused. */
Game *position_start(const Position *position);

#endif
