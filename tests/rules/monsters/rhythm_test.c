#include "rules/monsters/rhythm.h"

#include "base/text.h"
#include "support/props.h"
#include "support/test.h"

static const char ANTICIPATED[] = "The craven reads your rhythm, and aims ahead of you.";

static Game *open_floor(const char *foe)
{
    static const char FLOOR[] = ". . . . . . . . .\n";
    char level[256];
    text_format(level, sizeof level, "f = monster %s hunting\n%s%s. . . . @ . f . .\n%s%s", foe,
                FLOOR, FLOOR, FLOOR, FLOOR);
    return stage(level);
}

/* The offset of the hex that is foretold after these keys, or none. */
static Hex foretold_after(const char *keys)
{
    Game *game = open_floor("post");
    scene_play(game, keys);
    Turn turn;
    turn_begin(&turn, &game->world, game->tools);
    Hex next;
    return rhythm_foretell(&turn, &next) ? hex_subtract(next, turn.player->at) : (Hex){0, 0};
}

static bool foretells(const char *keys, Direction direction)
{
    return hex_equal(foretold_after(keys), hex_unit(direction));
}

TEST(a_round_of_up_to_six_acts_is_learnt_once_three_have_repeated)
{
    ck_assert(foretells("hlhlh", DIRECTION_E));
    ck_assert(foretells("h.l.h.l.", DIRECTION_W));
    ck_assert(foretells("hbnluyhbn", DIRECTION_E));
    ck_assert_int_eq(hex_length(foretold_after("hlhl")), 0);
    ck_assert_int_eq(hex_length(foretold_after("hbnluyhb")), 0);
}

TEST(a_break_in_the_rhythm_leaves_nothing_to_foretell)
{
    ck_assert_int_eq(hex_length(foretold_after("hlhlhlb")), 0);
}

TEST(no_step_is_foretold_into_a_wall_or_when_a_wait_is_due)
{
    ck_assert_int_eq(hex_length(foretold_after("hhhh")), 0);
    ck_assert_int_eq(hex_length(foretold_after("h.l.h.l")), 0);
}

TEST(nothing_is_learnt_while_no_foe_hunts)
{
    Game *game = stage(". @ .\n");
    scene_play(game, "hlhlhlh");
    ck_assert_str_eq(game->world.hero.trail, "");
}

TEST(a_foe_aims_ahead_of_a_rhythm_and_the_marks_still_tell_the_truth)
{
    Game *game = open_floor("craven");
    scene_play(game, "hlhl");
    ck_assert(aims_at_you(game, &game->view.foes[0]));
    ck_assert(!was_told(game, ANTICIPATED));
    scene_play(game, "h");
    ck_assert(was_told(game, ANTICIPATED));
    ck_assert_int_eq(game->view.mark_count, 1);
    ck_assert(hex_equal(game->view.marks[0].at, hex_step(game->view.player.at, DIRECTION_E)));
    ck_assert_int_eq(scene_wounds(world_player(&game->world)), 0);
    scene_play(game, "l");
    ck_assert_int_eq(scene_wounds(world_player(&game->world)), 1);
}
