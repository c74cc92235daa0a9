#include "pilot/bot.h"

#include "support/match.h"
#include "support/scene.h"
#include "support/test.h"

#define ROOM      \
    "@........\n" \
    ".........\n" \
    "....M....\n" \
    ".........\n" \
    "........>\n"

static void play_out(Game *game, BotStyle style)
{
    Bot *bot = bot_new(game->world.content, bot_setup(style));
    Command command;
    while (game->view.ending.outcome == OUTCOME_PLAYING && bot_choose(bot, &game->view, &command)) {
        scene_do(game, command);
    }
    bot_free(bot);
}

static Command first_command(Game *game, BotStyle style)
{
    Bot *bot = bot_new(game->world.content, bot_setup(style));
    Command command;
    ck_assert(bot_choose(bot, &game->view, &command));
    bot_free(bot);
    return command;
}

static const char *worn(const Game *game, ItemKind kind)
{
    const Content *content = game->world.content;
    int slot = hero_worn(&game->view.hero, content, kind);
    return slot == NO_SLOT ? "" : content->items[game->view.hero.pack[slot].def].def.id;
}

static void set_life(Game *game, int life)
{
    Error error;
    world_player(&game->world)->life = life;
    ck_assert(game_resume(game, &error));
}

TEST(the_careful_bot_wins_unhurt_where_the_reckless_one_bleeds)
{
    for (BotStyle style = BOT_CAREFUL; style <= BOT_RECKLESS; style++) {
        Game *game = scene("carry = sabre\nM = monster skeleton\n" ROOM);
        play_out(game, style);
        ck_assert_int_eq(game->view.ending.outcome, OUTCOME_WON);
        ck_assert_ptr_null(scene_monster(game, "skeleton", 0));
        ck_assert_int_eq(scene_wounds(&game->view.player) > 0, style == BOT_RECKLESS);
    }
}

TEST(the_careful_bot_pushes_a_foe_into_a_chasm)
{
    Game *game = scene("M = monster troll hunting\n@M:\n");
    ck_assert_int_eq(first_command(game, BOT_CAREFUL).kind, COMMAND_PUSH);
}

TEST(the_careful_bot_wears_the_better_of_two_weapons_it_has_never_heard_of)
{
    Game *game =
        scene_with("[item twig]\nkind = weapon\ntext = Poor.\n"
                   "on circle flick = cost 1 / target: damage 1\n"
                   "[item bough]\nkind = weapon\ntext = Good.\n"
                   "on circle club = cost 1 / target: damage 9\n"
                   "[item stick]\nkind = weapon\non circle rap = cost 1 / target: damage 4\n",
                   "carry = stick\nt = item twig\nb = item bough\n@.b.t.>\n");
    play_out(game, BOT_CAREFUL);
    ck_assert_str_eq(worn(game, ITEM_WEAPON), "bough");
}

TEST(the_careful_bot_reads_a_scroll_it_has_never_heard_of_when_that_saves_it)
{
    Game *game = scene_with("[item doom]\nkind = scroll\ntext = Kills.\n"
                            "use read = own disc 2: pierce 50\n",
                            "carry = doom\nM = monster troll hunting\nM@M\n");
    scene_play(game, ".");
    ck_assert_int_eq(first_command(game, BOT_CAREFUL).kind, COMMAND_USE);
}

TEST_EACH(a_bot_drinks_when_low_and_not_before, BOT_STYLE_COUNT)
{
    Game *game = scene("carry = mending_flask\n@..>\n");
    ck_assert_int_eq(first_command(game, (BotStyle)nth).kind, COMMAND_STEP);
    set_life(game, 3);
    ck_assert_int_eq(first_command(game, (BotStyle)nth).kind, COMMAND_USE);
}

TEST(the_careful_bot_earns_a_boon_that_the_diver_runs_past)
{
    static const char LEVEL[] = "carry = sabre\nM = monster rat asleep guardian\n"
                                "@.>......\n.........\n......._M\n";
    Game *game = scene(LEVEL);
    play_out(game, BOT_CAREFUL);
    ck_assert_int_eq(game->view.hero.boon_count, 1);
    game = scene(LEVEL);
    play_out(game, BOT_DIVER);
    ck_assert_int_eq(game->view.hero.boon_count, 0);
    ck_assert_int_eq(game->view.ending.outcome, OUTCOME_WON);
}

TEST(a_foe_that_cannot_be_reached_does_not_hold_a_bot_up)
{
    Game *game = scene("M = monster skeleton hunting\n@......>\n::::::::\n::::::::\n...M....\n");
    play_out(game, BOT_CAREFUL);
    ck_assert_int_eq(game->view.ending.outcome, OUTCOME_WON);
}

TEST(a_bot_with_no_way_on_reports_that_it_is_stuck)
{
    Game *game = scene("@..#>\n");
    play_out(game, BOT_CAREFUL);
    ck_assert_int_eq(game->view.ending.outcome, OUTCOME_PLAYING);
}

static Match play(BotStyle style, int seed)
{
    Match match;
    Error error;
    MatchSetup setup = {.seed = (uint64_t)seed, .style = style};
    REQUIRE(match_play(scene_content(), setup, &match, &error), "%s", error.text);
    REQUIRE(!match.stuck, "seed %d is stuck on depth %d", seed, match.depth);
    return match;
}

TEST(a_bot_plays_a_seed_the_same_way_each_time)
{
    ck_assert_uint_eq(play(BOT_DIVER, 1).hash, play(BOT_DIVER, 1).hash);
}

/* The margins are wide, as the samples are small; `make balance` holds the bots to the targets. */
TEST(care_gets_deep_and_recklessness_and_diving_fail)
{
    enum {
        CAREFUL_GAMES = 4,
        RASH_GAMES = 12
    };
    int depths = 0;
    for (int seed = 0; seed < CAREFUL_GAMES; seed++) {
        depths += play(BOT_CAREFUL, seed).depth;
    }
    ck_assert_int_ge(depths, 6 * CAREFUL_GAMES);
    int wins = 0;
    int past_first = 0;
    for (int seed = 0; seed < RASH_GAMES; seed++) {
        Match diver = play(BOT_DIVER, seed);
        past_first += diver.depth > 1;
        wins += diver.ending.outcome == OUTCOME_WON;
        wins += play(BOT_RECKLESS, seed).ending.outcome == OUTCOME_WON;
    }
    ck_assert_int_le(wins, 1);
    ck_assert_int_eq(past_first, RASH_GAMES);
}
