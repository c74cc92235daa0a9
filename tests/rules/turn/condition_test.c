#include <stdio.h>

#include "support/props.h"
#include "support/test.h"

static const struct {
    const char *condition;
    const char *level; /* the player bumps east */
    int life, breath;
    Status status; /* the foe's */
    bool holds;
} CASES[] = {
    {"always", "@ P\n", 23, 3, STATUS_SWIFT, true},
    {"wounded", "@ P\n", 14, 3, STATUS_SWIFT, true},
    {"wounded", "@ P\n", 15, 3, STATUS_SWIFT, false},
    {"hale", "@ P\n", 14, 3, STATUS_SWIFT, false},
    {"hale", "@ P\n", 15, 3, STATUS_SWIFT, true},
    {"winded", "@ P\n", 23, 0, STATUS_SWIFT, true},
    {"winded", "@ P\n", 23, 1, STATUS_SWIFT, false},
    {"cornered", ". . .\n. @ P\n. . .\n", 23, 3, STATUS_SWIFT, false},
    {"cornered", ". # .\n. @ P\n. . .\n", 23, 3, STATUS_SWIFT, true},
    {"crowded", "@ P\n", 23, 3, STATUS_SWIFT, false},
    {"crowded", "@ P\nP .\n", 23, 3, STATUS_SWIFT, true},
    {"duelling", "@ P\n", 23, 3, STATUS_SWIFT, true},
    {"duelling", "@ P\nP .\n", 23, 3, STATUS_SWIFT, false},
    {"escorted", "@ P\nP .\n", 23, 3, STATUS_SWIFT, false},
    {"behind", "@ P\n", 23, 3, STATUS_SWIFT, false},
    {"behind", "p = monster post hunting facing e\n@ p\n", 23, 3, STATUS_SWIFT, true},
    {"unaware", "@ P\n", 23, 3, STATUS_SWIFT, false},
    {"unaware", "p = monster post asleep\n@ p\n", 23, 3, STATUS_SWIFT, true},
    {"helpless", "@ P\n", 23, 3, STATUS_SWIFT, false},
    {"helpless", "@ P\n", 23, 3, STATUS_HELD, true},
    {"helpless", "@ P\n", 23, 3, STATUS_STUNNED, true},
    {"alight", "@ P\n", 23, 3, STATUS_SWIFT, false},
    {"alight", "@ P\n", 23, 3, STATUS_BURNING, true},
    {"wet", "@ P\n", 23, 3, STATUS_SWIFT, false},
    {"wet", "p = monster post hunting on water\n@ p\n", 23, 3, STATUS_SWIFT, true},
};

/* The padding makes a life of 28, so that exactly half is among the cases. */
TEST_EACH(an_action_happens_only_if_its_condition_holds, COUNT_OF(CASES))
{
    char data[256];
    char level[256];
    snprintf(data, sizeof data, ITEM("tool", "weapon", "on bump = if %s / self: reveal"),
             CASES[nth].condition);
    snprintf(level, sizeof level, "carry = tool, padding\n%s", CASES[nth].level);
    Game *game = stage_with(data, level);
    stage_player(game)->life = CASES[nth].life;
    stage_player(game)->breath = CASES[nth].breath;
    stage_foe(game, 0)->statuses[CASES[nth].status] = 5;
    scene_play(game, "l");
    ck_assert_int_eq(times_told(game, EVENT_REVEALED), CASES[nth].holds);
}

TEST(a_monster_is_escorted_by_one_ally_beside_it)
{
    const char *const data =
        MONSTER("rat", "life = 9\nmind = rooted\nattack maul = if escorted / lane 1: damage 1");
    Game *game = stage_with(data, "r = monster rat hunting\nP . r @ r P\n");
    scene_play(game, ".");
    ck_assert(!actor_has_intent(stage_foe(game, 1)));
    ck_assert(actor_has_intent(stage_foe(game, 2)));
}

TEST(terrain_is_embattled_only_by_a_living_hunter_in_sight_of_it)
{
    static const struct {
        const char *level;
        bool embattled;
    } GONGS[] = {{"N g # @\n", true}, {"N # g @\n", false}};
    for (int i = 0; i < COUNT_OF(GONGS); i++) {
        Game *game = stage_with(TERRAIN("gong", "g", "on turn = if embattled / self: reveal"),
                                GONGS[i].level);
        stage_foe(game, 0)->patience = 9;
        scene_play(game, ".");
        ck_assert_int_eq(times_told(game, EVENT_REVEALED), GONGS[i].embattled);
    }
}

TEST(a_foe_that_has_just_died_embattles_nobody)
{
    Game *game = stage_wearing("on turn = if embattled / self: reveal", "@ N\n");
    scene_play(game, ".");
    ck_assert_int_eq(times_told(game, EVENT_REVEALED), 1);
    scene_play(game, "l");
    ck_assert_int_eq(times_told(game, EVENT_REVEALED), 0);
}

TEST(a_condition_takes_account_of_unseen_terrain_only_once_marks_have_landed)
{
#define IN_A_NOOK "i = monster imp hunting on fungus\n. . . .\n@ i # .\n. . . .\n"
    Game *game = stage_imp("mind = rooted\non hurt = if cornered / self: reveal", IN_A_NOOK);
    scene_play(game, "l");
    ck_assert_int_eq(times_told(game, EVENT_REVEALED), 0);
    game = stage_imp("mind = rooted\non turn = if cornered / self: reveal", IN_A_NOOK);
    scene_play(game, ".");
    ck_assert_int_eq(times_told(game, EVENT_REVEALED), 1);
}

TEST(what_is_no_monster_is_always_in_its_first_phase)
{
    Game *game = stage_with(TERRAIN("gong", "g", "on turn = phase 1 / self: reveal"), "@ g\n");
    scene_play(game, ".");
    ck_assert_int_eq(times_told(game, EVENT_REVEALED), 1);
}
