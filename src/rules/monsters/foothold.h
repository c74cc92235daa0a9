/* How a monster that sees the player ranks the hexes that it could be on. Its mind says what each
 * is worth; what the ground is worth is the same for all. */
#ifndef HEXBARROW_RULES_MONSTERS_FOOTHOLD_H
#define HEXBARROW_RULES_MONSTERS_FOOTHOLD_H

#include "rules/turn/turn.h"

enum {
    WORTH_HEX = 10, /* of being a hex nearer to where it wants to be */
    WORTH_REACH = 35,
};

typedef struct {
    Turn *turn;
    Actor *monster;
    int keep;
    const Actor *ally; /* for the minds that look for one; else NULL */
} Thought;

static inline int to_player(const Thought *thought, Hex hex)
{
    return turn_distance(thought->turn, hex, thought->turn->player->at);
}

/* What a hex is worth to a mind, given what it is worth for bringing an attack to bear: WORTH_REACH
 * or 0. More reach never makes it worth less. */
typedef int Worth(const Thought *thought, Hex hex, int reach);

/* Steps to the best of the six hexes about it, unless its own is as good. `favoured` is the first
 * step of its route, if it has one. */
bool foothold_take_best(const Thought *thought, Worth *worth, const Direction *favoured);

/* The same, on its way to the player. Beside them it stands and turns, unless the ground is worse
 * than the fight. */
bool foothold_close_in(const Thought *thought, Worth *worth);

/* Whether an attack bears on the player from where it is; or would after one safe step. */
bool foothold_has_reach(const Thought *thought);
bool foothold_is_near_reach(const Thought *thought);

#endif
