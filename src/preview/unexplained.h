/* Marks are true, but an imagined world cannot always account for them: their attacker may be out
 * of sight, or a mirror or wall that the player has never seen may bend or stop an attack. */
#ifndef HEXBARROW_PREVIEW_UNEXPLAINED_H
#define HEXBARROW_PREVIEW_UNEXPLAINED_H

#include "rules/turn/turn.h"

/* A seen hex on which the marks and the imagined world disagree about the next blow. */
typedef struct {
    Hex at;
    int damage; /* what is marked there, less what is imagined */
} Gap;

typedef struct {
    int count;
    Gap gaps[HEX_LIST_MAX];
} Unexplained;

/* `turn` is on the world that was imagined from the view. */
void unexplained_find(Unexplained *unexplained, Turn *turn, const View *view);

/* After the player's act: deals the damage that was not imagined, and makes the result unsure if
 * anyone is on such a hex, or the player has left one. */
void unexplained_land(const Unexplained *unexplained, Turn *turn);

#endif
