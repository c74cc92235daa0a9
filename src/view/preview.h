/* What a command would do and cost, as far as the player knows. preview/ works these out. */
#ifndef HEXBARROW_VIEW_PREVIEW_H
#define HEXBARROW_VIEW_PREVIEW_H

#include "hex/shape.h"
#include "model/command.h"

typedef struct {
    Refusal refusal;    /* if there is one, the rest is blank */
    const char *verb;   /* "lunge", "hit", "push", "open"; NULL for a plain step or wait */
    const char *victim; /* the name of a foe that it kills, else of the only one hurt, else NULL */
    int dealt;          /* life that foes in sight lose, to anything, before they next move */
    int kills;          /* in the same span */
    int harm;           /* life that the player loses by the end of the turn */
    int breath;         /* gained, or spent if negative */
    bool afflicted;     /* the player gains a harmful status, is moved, or sets off an alarm */
    bool fatal;
    bool unsure; /* it reaches what is out of sight, so there may be more to it */
} Preview;

enum {
    COMPASS_WAIT = DIRECTION_COUNT
};

/* The six steps, by Direction, and waiting. */
typedef struct {
    Preview steps[DIRECTION_COUNT + 1];
} Compass;

/* Where a throw or shot would go. */
typedef struct {
    HexList path; /* in order of flight, to where it comes down */
    HexList area; /* what it then affects */
} Aim;

#endif
