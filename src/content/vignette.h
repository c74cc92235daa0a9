/* A small picture of what a boon, a weapon or a kit does. In data/ it is the rows of a level file,
 * parted by slashes: "diagram = @ o F *". */
#ifndef HEXBARROW_CONTENT_VIGNETTE_H
#define HEXBARROW_CONTENT_VIGNETTE_H

#include "base/error.h"
#include "base/memory.h"
#include "hex/hex.h"

/* What is on a hex. The value is its character. */
typedef enum {
    VIGNETTE_FLOOR = '.',
    VIGNETTE_YOU = '@',
    VIGNETTE_STEP = 'o',    /* where you go */
    VIGNETTE_FOE = 'f',     /* one that it leaves alone */
    VIGNETTE_VICTIM = 'F',  /* one that it strikes, moves or afflicts */
    VIGNETTE_LANDING = 'x', /* where that one goes */
    VIGNETTE_STRUCK = '*',  /* an empty hex that it covers */
    VIGNETTE_MARK = '!',    /* a hex that a foe's attack covers */
    VIGNETTE_FLIGHT = '-',  /* the way of something thrown */
    VIGNETTE_WALL = '#',
} VignetteSign;

enum {
    VIGNETTE_MAX_HEXES = 25
};

typedef struct {
    Hex at; /* from the player */
    VignetteSign sign;
} VignetteHex;

typedef struct {
    int count;                /* 0 if there is no picture */
    const VignetteHex *hexes; /* all but the floor */
} Vignette;

bool vignette_read(const char *text, Arena *arena, Vignette *vignette, Error *error);

#endif
