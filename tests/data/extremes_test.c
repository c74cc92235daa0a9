/* Data at the limits that the loader allows must not hang the rules or break the world. */
#include "base/rng.h"
#include "support/scene.h"
#include "support/test.h"
#include "world/check.h"

#define LEVEL                               \
    "x = monster x hunting\nboons = gift\n" \
    "carry = javelin 99\n"                  \
    "x . . . . . x\n"                       \
    ". . Q . x . .\n"                       \
    ". ~ . @ . : .\n"                       \
    ". . x . Q . .\n"                       \
    "x . . | . . >\n"
#define TOUGH_X "[monster x]\nglyph = x\nlife = 500\nspeed = 3\n"
#define GIFT "[boon gift]\nlife = 500\nbreath = 9\non turn = self: heal 99, cure\n"
#define QUAG "[terrain quag]\nglyph = Q\n"

static const char *const EXTREMES[] = {
    /* Each wound answers the last. */
    TOUGH_X "on hurt = disc 7: pierce 1\n" GIFT "on hurt = disc 7: pierce 1\n" QUAG,
    /* Each step makes another. */
    TOUGH_X "on step = self: recoil 7\n" GIFT "on step = self: leap\n" QUAG
            "on enter = disc 7: shove 7, rotate 3\n",
    /* Each death breeds. */
    TOUGH_X "on turn = self: perish\non death = disc 7: summon x 6\n" GIFT
            "on wait = disc 7: summon x 6\n" QUAG "on turn = disc 7: summon x 6\n",
    /* Everything is on a fuse, and the ground never rests. */
    TOUGH_X "on turn = fuse 9 / star 7: lay quag\n" GIFT "on wait = disc 7: lay chasm, dig\n" QUAG
            "on turn = fuse 9 / disc 2: lay quag, rotate -3, swap, recall\n",
    /* Every sum grows. */
    TOUGH_X "attack = star 7: stunned 99, wind 9\n" GIFT
            "on wait = self: raise life 9, raise duration 9, raise breath 9, raise blast 9\n"
            "on step = own disc 7: held 99, recharge 9, raise shove 9, shove 7\n" QUAG,
};

TEST_EACH(the_rules_survive_the_worst_that_data_can_ask, COUNT_OF(EXTREMES))
{
    static const CommandKind KINDS[] = {COMMAND_WAIT, COMMAND_STEP, COMMAND_STEP, COMMAND_PUSH,
                                        COMMAND_THROW};
    Game *game = scene_with(EXTREMES[nth], LEVEL);
    Rng rng = rng_stream(1, (uint64_t)nth);
    for (int i = 0; i < 100; i++) {
        Command command = {.kind = KINDS[rng_below(&rng, COUNT_OF(KINDS))]};
        command.direction = (Direction)rng_below(&rng, DIRECTION_COUNT);
        command.target = hex_step(world_player(&game->world)->at, command.direction);
        game_play(game, command);
        Error error;
        REQUIRE(world_check(&game->world, &error), "command %d: %s", i, error.text);
    }
    ck_assert_int_gt(game->world.turn, 1);
}
