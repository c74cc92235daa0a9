#include "app/cli/tally.h"

#include <stdlib.h>
#include <string.h>

#include "app/cli/summary.h"
#include "base/text.h"
#include "support/scene.h"
#include "support/test.h"

static Measures game_of(DefId kit, Outcome outcome, int depth, const char *cause)
{
    Measures game = {1, depth, .kit = kit, .ending.outcome = outcome};
    text_copy(game.ending.cause, sizeof game.ending.cause, cause);
    for (int level = 1; level <= depth; level++) {
        game.levels[level] = (LevelMeasures){.visited = true,
                                             .turns = 100,
                                             .fight_turns = 40,
                                             .threat_turns = 30,
                                             .footwork_acts = 20,
                                             .kills = 10,
                                             .room_kills = 2,
                                             .life_lost = 5,
                                             .keeper = NO_DEF};
    }
    return game;
}

/* With each run of blanks and line ends made one blank. */
static char *summary_of(const Tally *tally)
{
    char *text = NULL;
    size_t length = 0;
    FILE *out = open_memstream(&text, &length);
    summary_print(tally, scene_content(), out);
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

TEST(the_summary_adds_up_games_levels_keepers_deaths_and_unused_items)
{
    static Tally tally;
    const Content *content = scene_content();
    Measures won = game_of(0, OUTCOME_WON, 3, "");
    won.used[content_find(content, DEF_ITEM, "firebomb")] = true;
    won.levels[3].keeper = 0;
    won.levels[3].keeper_turns = 25;
    won.levels[3].keeper_beaten = true;
    const Measures games[] = {
        won, game_of(0, OUTCOME_DIED, 2, "bat"), game_of(1, OUTCOME_DIED, 2, "rat"),
        game_of(1, OUTCOME_DIED, 3, "rat"), game_of(1, OUTCOME_PLAYING, 1, "")};
    for (int i = 0; i < COUNT_OF(games); i++) {
        tally_add(&tally, &games[i]);
    }
    char *summary = summary_of(&tally);
    ck_assert(strstr(summary, "won 1 of 5 20.0% died 3 of 5 60.0% stuck 1 of 5 20.0%"));
    ck_assert(strstr(summary, " 1 of 2 50.0% ") && strstr(summary, " 0 of 3 0.0% Each level"));
    ck_assert(strstr(summary, "depth 1 5 0 1 100 40 10.0 5.0 75% 50% 20% depth 2 4 2 0 "));
    ck_assert(strstr(summary, "a whole win 1 0 0 300 120 30.0 "));
    ck_assert(strstr(summary, " 1 1 0 25 25 Deaths by cause rat 2, bat 1 Items never used"));
    ck_assert(strstr(summary, " javelin ") && !strstr(summary, " firebomb "));
    free(summary);
}

TEST(overlap_is_the_mean_over_pairs_of_wins_of_both_over_either)
{
    static Tally tally;
    for (int win = 0; win < 3; win++) {
        Measures game = game_of(0, OUTCOME_WON, 1, "");
        game.met[0] = game.met[1] = game.met[win == 2 ? 3 : 2] = true;
        tally_add(&tally, &game);
    }
    ck_assert_int_eq((int)(3 * tally_overlap(&tally) + 0.5), 100 + 50 + 50);
}
