#include "term/speller.h"

#include <curses.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/text.h"

static const char *const TERMINFO_NAMES[CAPABILITY_COUNT] = {
    "cup", "cud1", "cub1", "cub", "cuf", "el", "sgr0", "bold", "rev", "smul", "setaf", "setab",
};

/* tiparm() interprets a little program each time, and steps ask it the same things again and again.
 */
typedef struct {
    int first, second;
    uint8_t can;
    char text[31]; /* empty if the entry is free */
} Spelling;

struct Speller {
    const char *capabilities[CAPABILITY_COUNT];
    Spelling recent[499];
};

Speller *speller_new(int colors)
{
    Speller *speller = memory_new(1, sizeof *speller);
    bool wraps_early = tigetflag("am") > 0 && tigetflag("xenl") <= 0;
    bool is_fit = !wraps_early && tigetflag("msgr") > 0 && tigetnum("xmc") < 0;
    for (Capability can = 0; can < (colors ? CAPABILITY_COUNT : CAN_COLOR_FORE); can++) {
        const char *spelling = speller->capabilities[can] = tigetstr(TERMINFO_NAMES[can]);
        is_fit = is_fit && spelling && !strstr(spelling, "$<");
    }
    if (!is_fit) {
        speller_free(speller);
        return NULL;
    }
    /* xterm's reset starts by leaving the line-drawing characters, which are never entered. */
    static const char PLAIN_CHARACTERS[] = "\033(B";
    if (strncmp(speller->capabilities[CAN_RESET], PLAIN_CHARACTERS, strlen(PLAIN_CHARACTERS)) ==
        0) {
        speller->capabilities[CAN_RESET] += strlen(PLAIN_CHARACTERS);
    }
    return speller;
}

void speller_free(Speller *speller)
{
    free(speller);
}

void speller_repeat(const Speller *speller, Capability can, int times, Buffer *out)
{
    for (int i = 0; i < times; i++) {
        buffer_add_text(out, speller->capabilities[can]);
    }
}

void speller_spell(Speller *speller, Capability can, int first, int second, Buffer *out)
{
    unsigned place = can * 211U + (unsigned)first * 83U + (unsigned)second;
    Spelling *known = &speller->recent[place % COUNT_OF(speller->recent)];
    if (known->text[0] && known->can == can && known->first == first && known->second == second) {
        buffer_add_text(out, known->text);
        return;
    }
    const char *text = tiparm(speller->capabilities[can], first, second);
    buffer_add_text(out, text ? text : "");
    if (text && strlen(text) < sizeof known->text) {
        *known = (Spelling){first, second, (uint8_t)can, ""};
        text_copy(known->text, sizeof known->text, text);
    }
}
