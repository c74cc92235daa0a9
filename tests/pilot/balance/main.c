/* balance SEEDS [PART...]: holds the bots' games on that many seeds to the targets of
 * docs/balance.md, all of them or those of some parts. */
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "base/text.h"
#include "pilot/balance/targets.h"

enum {
    MOST_SEEDS = 100000,
    LABEL_WIDTH = 56,
};

static const struct {
    const char *name;
    void (*inquiry)(Inquiry *inquiry);
} PARTS[] = {
    {"careful", inquire_careful}, {"rash", inquire_rash},   {"boons", inquire_boons},
    {"expert", inquire_expert},   {"ranks", inquire_ranks}, {"gifts", inquire_gifts},
};

void hold(Inquiry *inquiry, double figure, Target target, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    fputs("  ", stdout);
    int width = vprintf(format, arguments);
    va_end(arguments);
    printf("%*s %7.1f  ", int_max(LABEL_WIDTH - width, 0), "", figure);
    if (isinf(target.least) || isinf(target.most)) {
        printf(isinf(target.most) ? ">= %.4g" : "<= %.4g",
               isinf(target.most) ? target.least : target.most);
    } else {
        printf("%.4g to %.4g", target.least, target.most);
    }
    bool met = figure >= target.least && figure <= target.most;
    puts(met ? "" : "  MISSED");
    inquiry->missed += !met;
}

void hold_unstuck(Inquiry *inquiry, const Heat *heat)
{
    for (int i = 0; i < heat->count; i++) {
        if (heat->games[i].ending.outcome == OUTCOME_PLAYING) {
            printf("  %s is stuck on depth %d of seed %d, at rank %d  MISSED\n",
                   BOT_STYLE_NAMES[heat->style], heat->games[i].depth, heat->first + i, heat->rank);
            inquiry->missed++;
        }
    }
}

/* Returns false if a name is not that of a part. */
static bool choose_parts(char *const names[], bool chosen[])
{
    int found = 0;
    int count = 0;
    for (int part = 0; part < COUNT_OF(PARTS); part++) {
        chosen[part] = !names[0];
        for (count = 0; names[count]; count++) {
            bool same = strcmp(names[count], PARTS[part].name) == 0;
            chosen[part] |= same;
            found += same;
        }
    }
    return found == count;
}

int main(int argc, char **argv)
{
    Inquiry inquiry = {0};
    bool chosen[COUNT_OF(PARTS)];
    if (argc < 2 || !text_to_int(argv[1], 1, MOST_SEEDS, &inquiry.seeds) ||
        !choose_parts(&argv[2], chosen)) {
        fputs("usage: balance SEEDS [careful] [rash] [boons] [expert] [ranks] [gifts]\n", stderr);
        return 2;
    }
    Error error;
    Content *content = content_load(NULL, 0, &error);
    if (!content) {
        fprintf(stderr, "%s\n", error.text);
        return 1;
    }
    inquiry.content = content;
    setvbuf(stdout, NULL, _IOLBF, 0);
    for (int part = 0; part < COUNT_OF(PARTS); part++) {
        if (chosen[part]) {
            printf("%s, over %d seeds\n", PARTS[part].name, inquiry.seeds);
            PARTS[part].inquiry(&inquiry);
        }
    }
    printf("targets missed: %d\n", inquiry.missed);
    content_free(content);
    return inquiry.missed > 0;
}
