#include "ui/input/guard.h"

enum {
    FIRST_REPEAT_MS = 700, /* longer than a keyboard waits before it repeats a held key */
    NEXT_REPEAT_MS = 100,  /* and than it waits between repeats */
};

void guard_raise(Guard *guard, uint32_t code, bool wanted_again)
{
    *guard = (Guard){.state = GUARD_WATCHING, .key = {.code = code}, .wanted_again = wanted_again};
}

GuardVerdict guard_judge(Guard *guard, Key key)
{
    GuardState state = guard->state;
    if (state == GUARD_OFF || key.code != guard->key.code) {
        guard->state = GUARD_OFF;
        return state == GUARD_DOUBTING ? VERDICT_KEPT_FIRST : VERDICT_PASS;
    }
    if (guard->wanted_again) {
        *guard = (Guard){.state = state == GUARD_WATCHING ? GUARD_DOUBTING : GUARD_REPEATING,
                         .key = key,
                         .wanted_again = true};
    }
    return VERDICT_IGNORE;
}

int guard_patience(const Guard *guard)
{
    return guard->state == GUARD_WATCHING ? FIRST_REPEAT_MS : NEXT_REPEAT_MS;
}

/* A slow link can stall a stream of repeats, so the end of one is still watched. */
bool guard_lull(Guard *guard)
{
    GuardState state = guard->state;
    guard->state = state == GUARD_REPEATING ? GUARD_WATCHING : GUARD_OFF;
    return state == GUARD_DOUBTING;
}
