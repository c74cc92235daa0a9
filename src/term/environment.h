/* What the environment says about the terminal. */
#ifndef HEXBARROW_TERM_ENVIRONMENT_H
#define HEXBARROW_TERM_ENVIRONMENT_H

#include "term/term.h"

typedef struct {
    char type[64]; /* a terminfo entry that exists and can move the cursor */
    Charset charset;
    Backdrop backdrop;
    int escape_ms;        /* how long an Esc waits to see whether it starts a sequence */
    bool takes_modes;     /* it ignores private modes that it lacks, as all ANSI terminals do */
    bool takes_questions; /* it answers a question about its background, or ignores it */
    bool is_console;      /* the Linux console, whose font is small */
} Environment;

/* Also sets the locale's character set, and unsets what a visitor must not steer. */
bool environment_read(TermUser user, Environment *environment, Error *error);

#endif
