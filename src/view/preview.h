/* What a command would do and cost, as far as the player knows. preview/ works these out. */
#ifndef HEXBARROW_VIEW_PREVIEW_H
#define HEXBARROW_VIEW_PREVIEW_H

#include "hex/shape.h"
#include "model/actor.h"
#include "model/command.h"

/* What else than a loss of life would befall the player. */
typedef enum {
    WARNING_FUSE,   /* `name` is set off, and lands for `amount` after `delay` more acts */
    WARNING_ALARM,  /* `name` makes a din that draws monsters */
    WARNING_STATUS, /* they are `name`, for `amount` turns if it is not 0: "held", "winded" */
    WARNING_MOVED,  /* they are `name`: "knocked back", "carried round" */
    WARNING_LOST,   /* `name`, which is thrown, goes down a chasm */
    WARNING_RITE,   /* the rite `name` is broken */
    WARNING_WARD,   /* their ward takes a blow, and ends */
} WarningKind;

typedef struct {
    WarningKind kind;
    const char *name;
    int amount, delay;
} Warning;

/* What one foe in sight would lose. */
typedef struct {
    ActorId foe;
    int lost;
    bool dies;
} Casualty;

enum {
    PREVIEW_MAX_WARNINGS = 4,
    PREVIEW_MAX_CASUALTIES = 8,
};

typedef struct {
    const char *verb;    /* "lunge", "hit", "push", "open"; NULL for a plain step or wait */
    const char *victim;  /* a foe that it kills, else any that dies, else its only target */
    const char *killer;  /* the name of what deals a fatal blow; NULL if that is out of sight */
    Refusal refusal;     /* if there is one, the rest is blank */
    int dealt;           /* life that foes in sight lose, to anything, before they next move */
    int crossfire;       /* the part of that which is no blow of the player's own */
    int kills;           /* in the same span */
    int crossfire_kills; /* those of the kills that are by crossfire */
    int harm;            /* life that the player loses by the end of the turn */
    int breath;          /* gained, or spent if negative */
    int slide;           /* hexes that a step covers, if it goes on over ice; else 0 */
    bool afflicted;      /* there is a warning of an alarm, a status or being moved */
    bool is_blow;        /* the verb is meant to wound at once, though it may find no foe */
    bool foiled;         /* a blow of theirs does nothing */
    bool fatal;
    bool falls;    /* it is a chasm that kills them */
    bool hastened; /* it takes no time: the player acts again before anything lands */
    bool unsure;   /* it reaches what is out of sight, so there may be more to it */
    int warning_count, casualty_count; /* the first few of each */
    Warning warnings[PREVIEW_MAX_WARNINGS];
    Casualty casualties[PREVIEW_MAX_CASUALTIES];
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
