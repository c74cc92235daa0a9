/* What a room is given for its fight. Nothing here parts two safe hexes, or blocks a way in. */
#ifndef HEXBARROW_GEN_LANDS_FURNISH_H
#define HEXBARROW_GEN_LANDS_FURNISH_H

#include "gen/scheme.h"

/* Lays terrain on a site and its twins, if it is bare floor and can be spared. */
bool furnish_hex(Draft *draft, Hex hex, DefId terrain);

/* Lays up to `count` single pieces, none beside a wall or beside another. */
void furnish_scatter(Draft *draft, const Room *room, DefId terrain, int count);

/* Lays a stretch of up to `length` hexes along the wall. */
void furnish_verge(Draft *draft, const Room *room, DefId terrain, int length);

/* Stands the land's machine on a hex, with room to go round it. */
void furnish_machine(Draft *draft, Hex hex);

/* Answers the foes: cover against those that reach, a drop to use on and against those that move,
 * and traps to back those that hold on to. */
void furnish_for_foes(Draft *draft, const Fight *fight);

/* Knocks the corners off a room and bites into its sides, so that it looks worn, not built. */
void furnish_roughen(Draft *draft, const Room *room);

#endif
