#include "app/cli/tally.h"

#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "support/test.h"

static void add_game(Tally *tally, View *view, DefId kit, Outcome outcome, int depth,
                     const char *cause)
{
    view->hero.kit = kit;
    view->ending.outcome = outcome;
    view->place.depth = depth;
    text_copy(view->ending.cause, sizeof view->ending.cause, cause);
    tally_game(tally, view);
}

/* With each run of blanks and line ends made one blank. */
static char *summary_of(Tally *tally)
{
    char *text = NULL;
    size_t length = 0;
    FILE *out = open_memstream(&text, &length);
    tally_print(tally, out);
    fclose(out);
    char *end = text;
    for (const char *at = text; *at; at++) {
        if (!strchr(" \n", *at)) {
            *end++ = *at;
        } else if (end > text && end[-1] != ' ') {
            *end++ = ' ';
        }
    }
    *end = '\0';
    return text;
}

TEST(the_summary_adds_up_games_deaths_and_unused_items)
{
    Error error;
    Content *content = content_load(NULL, 0, &error);
    Tally *tally = &(Tally){.content = content};
    View *view = memory_new(1, sizeof *view);
    view->hero = (Hero){.item_count = 3,
                        .pack = {{content_find(content, DEF_ITEM, "spear"), .worn = true},
                                 {content_find(content, DEF_ITEM, "firebomb"), .count = 1},
                                 {content_find(content, DEF_ITEM, "javelin"), .count = 1}}};
    tally_command(tally, view, (Command){COMMAND_THROW, .slot = 1});
    tally_command(tally, view, (Command){COMMAND_DROP, .slot = 2});
    add_game(tally, view, 0, OUTCOME_WON, 12, "");
    add_game(tally, view, 0, OUTCOME_DIED, 2, "bat");
    add_game(tally, view, 1, OUTCOME_DIED, 2, "rat");
    add_game(tally, view, 1, OUTCOME_DIED, 3, "rat");
    add_game(tally, view, 1, OUTCOME_PLAYING, 4, "");

    char *summary = summary_of(tally);
    ck_assert(strstr(summary, "won 1 of 5 20.0% died 3 of 5 60.0% stuck 1 of 5 20.0%"));
    ck_assert(strstr(summary, "by kit warden 1 of 2 50.0% dancer 0 of 3 0.0% Deaths"));
    ck_assert(strstr(summary, "depth 2 2 of 3 66.7% depth 3 1 of 3 33.3% depth 4 0 of 3"));
    ck_assert(strstr(summary, "by cause rat 2 of 3 66.7% bat 1 of 3 33.3% Items never used"));
    ck_assert(strstr(summary, " javelin ") && !strstr(summary, " firebomb "));
    ck_assert(!strstr(summary, " spear "));
    free(summary);
    free(view);
    content_free(content);
}
