/* Keeps a held key from answering the screen that it has just opened.
 *
 * A terminal does not say when a key is let go, so a held key is told by its rhythm. Enter and
 * clicks are wanted again at once, so each is kept back for a moment, and counts unless a repeat
 * follows it. Any other key is ignored until there is a lull. */
#ifndef HEXBARROW_UI_INPUT_GUARD_H
#define HEXBARROW_UI_INPUT_GUARD_H

#include "config/key.h"

typedef enum {
    GUARD_OFF,
    GUARD_WATCHING,
    GUARD_DOUBTING,  /* `key` has come again, and is being kept back */
    GUARD_REPEATING, /* it is held down */
} GuardState;

/* Zeroed, it lets every key by. */
typedef struct {
    GuardState state;
    Key key;
} Guard;

/* Starts to watch for repeats of a key. */
void guard_raise(Guard *guard, uint32_t code);

typedef enum {
    VERDICT_PASS,
    VERDICT_IGNORE,
    VERDICT_KEPT_FIRST, /* act on the guard's `key`, and then on this one */
} GuardVerdict;

GuardVerdict guard_judge(Guard *guard, Key key);

/* For a guard that is not off: the milliseconds with no key after which to call guard_lull(). */
int guard_patience(const Guard *guard);

/* True if the guard's `key` was meant, and is now to be acted on. */
bool guard_lull(Guard *guard);

#endif
