/* Keeps a held key from walking on into danger, or answering the screen that it has just opened.
 *
 * A terminal does not say when a key is let go, so a held key is told by its rhythm. A key that is
 * wanted again at once is kept back for a moment, and counts unless a repeat follows it. Any other
 * is ignored until there is a lull. */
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
    bool wanted_again;
} Guard;

/* Starts to watch for repeats of a key. */
void guard_raise(Guard *guard, uint32_t code, bool wanted_again);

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
