/* What the environment says about the terminal. */
#ifndef HEXBARROW_TERM_ENVIRONMENT_H
#define HEXBARROW_TERM_ENVIRONMENT_H

#include "base/error.h"
#include "ui/draw/canvas.h"

typedef enum {
    TERM_OWNER,
    TERM_VISITOR, /* cannot suspend; their TERM is checked, and what else steers ncurses is unset */
} TermUser;

typedef struct {
    char type[64];    /* a terminfo entry that exists and can move the cursor */
    Charset charset;  /* until the terminal has said how wide it draws */
    int escape_ms;    /* how long an Esc waits to see whether it starts a sequence */
    bool takes_modes; /* it ignores private modes that it lacks, as all ANSI terminals do */
    bool claims_rgb;  /* by COLORTERM */
} Environment;

/* Also sets the locale's character set, and unsets what a visitor must not steer. */
bool environment_read(TermUser user, Environment *environment, Error *error);

/* A terminfo entry under which the same terminal is sent 24-bit colour; NULL if none is installed.
 * Ask before ncurses is started. */
const char *environment_rgb_type(const Environment *environment);

#endif
