/* The terminal on standard input and output: a canvas goes out, and keys come in.
 * Ctrl-L and Ctrl-Z are dealt with here, so they work on every screen. */
#ifndef HEXBARROW_TERM_TERM_H
#define HEXBARROW_TERM_TERM_H

#include "config/key.h"
#include "term/environment.h"

typedef struct Terminal Terminal;

/* Takes over the screen and the signals. On failure it returns NULL, having changed nothing.
 * There is one at a time. */
Terminal *term_open(TermUser user, Error *error);

/* Leaves the terminal as it was found. NULL is allowed. */
void term_close(Terminal *terminal);

/* Both may change whenever KEYCODE_RESIZE comes. NO_COLOR is for the caller to weigh. */
Abilities term_abilities(const Terminal *terminal);
Rect term_bounds(const Terminal *terminal);

/* Clicks are not reported until this asks for them. */
void term_use_mouse(Terminal *terminal, bool wanted);

/* Sends what differs from the last canvas shown. */
void term_show(Terminal *terminal, const Canvas *canvas);

enum {
    TERM_FOREVER = -1
};

typedef enum {
    TERM_KEY,
    TERM_TIMEOUT,

    TERM_ENDED, /* hang-up, end of input, Ctrl-C, SIGTERM: save and exit. It never stops coming */
} TermEvent;

/* Sleeps, with no wake-ups, until one of those happens. A timeout of 0 only looks. */
TermEvent term_wait(Terminal *terminal, int timeout_ms, Key *key);

/* Forgets the keys that have been typed but not yet returned. */
void term_drop_keys(Terminal *terminal);

#endif
