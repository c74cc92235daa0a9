#include "rules/monsters/dance.h"

#include "support/props.h"
#include "support/test.h"

/* Tracks that fade at once, so that only the round is heard. */
static Game *overheard(const char *level)
{
    Game *game = stage_with("[terrain tracks]\nglyph = t\nlasts = 1\n", level);
    scene_leave_tracks(game);
    return game;
}

static int wounds(Game *game)
{
    return scene_wounds(stage_player(game));
}

static int waiting_at(const Game *game, int x, int y)
{
    return scene_damage_at(&game->view, (Hex){x, y}, 1);
}

static const char HALL[] = "@ . . . . . . . . . . .\n"
                           ". . . . . . . . . . . .\n"
                           ". . . . . . . . . . . .\n"
                           ". . . . . . . . . . . .\n"
                           ". . . . . . . . . . . .\n"
                           ". . . . . P . . . . . .\n";

TEST_EACH(the_dead_wait_ahead_of_a_round_that_drifts_but_not_of_one_that_changes, 4)
{
    static const struct {
        const char *danced;
        int toll;
    } CASES[] = {{"llllll", DANCE_TOLL},
                 {"lnlnln", DANCE_TOLL},
                 {"llnllblnlnbl", 0},
                 {"ll.nllll.nll", DANCE_TOLL}};
    Game *game = overheard(HALL);
    scene_play(game, CASES[nth].danced);
    Hex next = hex_step(stage_player(game)->at, DIRECTION_E);
    ck_assert_int_eq(wounds(game), 0);
    ck_assert_int_eq(times_told(game, EVENT_GRASPING), CASES[nth].toll > 0);
    ck_assert_int_eq(waiting_at(game, next.x, next.y), CASES[nth].toll);
    scene_play(game, "l");
    ck_assert_int_eq(wounds(game), CASES[nth].toll);
}

TEST(five_steps_are_no_dance_and_another_step_after_six_costs_nothing)
{
    Game *game = overheard(HALL);
    scene_play(game, "lllll");
    ck_assert_int_eq(game->view.mark_count, 0);
    scene_play(game, "ln");
    ck_assert(wounds(game) == 0 && game->view.mark_count == 0);
}

TEST(a_round_that_goes_on_with_a_bump_marks_the_hex_underfoot)
{
    Game *game = overheard("@ . . . . . . P\n");
    scene_play(game, "llllll");
    ck_assert(waiting_at(game, 6, 0) == DANCE_TOLL && game->view.threats[0].aims_at_you);
    scene_play(game, ".");
    ck_assert_int_eq(wounds(game), DANCE_TOLL);
}

TEST(a_web_is_no_shelter_from_the_toll)
{
    Game *game = overheard("@ . . . . . . P\n");
    scene_play(game, "llllll");
    stage_player(game)->statuses[STATUS_HELD] = 3;
    scene_play(game, "l");
    ck_assert_int_eq(wounds(game), DANCE_TOLL);
}

TEST_EACH(a_step_that_a_wall_forbids_does_not_break_a_round, 2)
{
    bool walled = nth == 0;
    Game *game = overheard(walled ? "@ . . . . . . .\n. . . . . . P .\n"
                                  : "@ . . . . . . .\n. . . . . . P .\n. . . . . . . .\n");
    scene_play(game, "lnlll");
    ck_assert_int_eq(waiting_at(game, 5, 1) + waiting_at(game, 6, 1), walled ? DANCE_TOLL : 0);
}

TEST(in_the_thick_of_a_fight_only_the_acts_that_were_made_count)
{
    Game *game = overheard("@ . . P . . . . .\n. . . . . . . . .\n");
    scene_play(game, ".lnlll");
    ck_assert_int_eq(game->view.mark_count, 0);
    scene_play(game, "l");
    ck_assert_int_eq(waiting_at(game, stage_player(game)->at.x + 1, 1), DANCE_TOLL);
}

TEST(a_shot_may_be_left_out_of_a_round)
{
    Game *game = overheard("carry = stone 2\n@ . . . . . . .\n. . P . . . . .\n");
    scene_play(game, "l");
    stage_throw(game, "stone", 2, 1);
    scene_play(game, "ll");
    ck_assert_int_eq(waiting_at(game, 4, 0), DANCE_TOLL);
}

TEST(no_ward_stops_the_toll_and_one_whom_it_kills_does_not_act)
{
    Game *game = overheard(HALL);
    scene_play(game, "llllll");
    stage_player(game)->statuses[STATUS_WARDED] = 5;
    stage_player(game)->life = DANCE_TOLL;
    scene_play(game, "l");
    ck_assert_str_eq(game->world.ending.cause, "grasping dead");
    ck_assert(stands_at(stage_player(game), 6, 0));
}

TEST(the_dead_listen_on_while_the_hunter_is_out_of_sight)
{
    Game *game = overheard("@ . . . . . . . .\n. # # # # # # # #\nP # # # # # # # #\n");
    scene_play(game, ".llllll");
    ck_assert_int_eq(game->view.foe_count, 0);
    ck_assert_int_eq(waiting_at(game, 7, 0), DANCE_TOLL);
}

TEST_EACH(they_stop_when_the_last_foe_dies_but_not_when_it_sleeps_in_sight, 2)
{
    bool dies = nth == 0;
    Game *game = overheard(HALL);
    scene_play(game, "lllll");
    Actor *foe = stage_foe(game, 0);
    if (dies) {
        world_lift_actor(&game->world, foe);
        foe->life = 0;
        world_sweep(&game->world);
    } else {
        foe->awareness = AWARENESS_ASLEEP;
        foe->patience = 9;
    }
    scene_play(game, "ll");
    ck_assert_int_eq(wounds(game), dies ? 0 : DANCE_TOLL);
}

TEST(a_walk_in_peace_is_not_heard)
{
    Game *game = overheard("@ . . . . . . . . .\n");
    scene_play(game, "llllllll");
    ck_assert(wounds(game) == 0 && game->view.mark_count == 0);
}
