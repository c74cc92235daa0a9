#include "support/match.h"

#include <inttypes.h>

#include "gen/gen.h"
#include "rules/combat/pack.h"
#include "rules/run/shrine.h"
#include "world/check.h"

enum {
    HARDY_LIFE = 300,
    HARDY_BOONS = 6,
    RANDOM_COMMANDS = 1500,
    STREAM_OF_MATCH = 1000,
};

/* Brings the view up to date with a world that was changed behind the rules' back. */
static void refresh(Game *game)
{
    Error error;
    if (!game_resume(game, &error)) {
        abort();
    }
}

Game *match_game_at(const Content *content, uint64_t seed, int depth)
{
    Game *game =
        game_start(content, seed, (DefId)(seed % (uint64_t)content->counts[DEF_KIT]), PLAIN_TERMS);
    if (depth > 1) {
        game->world.place = place_at_depth(game->world.content, depth);
        gen_level(&game->world);
        view_reset(&game->view, game->world.level.grid);
        refresh(game);
    }
    return game;
}

static void make_hardy(Game *game, Rng *rng)
{
    World *world = &game->world;
    const Content *content = world->content;
    while (world->hero.item_count < PACK_SIZE - 2) {
        DefId def = rng_below(rng, content->counts[DEF_ITEM]);
        if (content->items[def].kind != ITEM_CROWN) {
            pack_give(world, (Item){.def = def, .count = content->items[def].count});
        }
    }
    int first = rng_below(rng, content->counts[DEF_BOON]);
    for (int i = 0; i < int_min(HARDY_BOONS, content->counts[DEF_BOON]); i++) {
        shrine_bless(world, (first + i) % content->counts[DEF_BOON]);
    }
    world->hero.raised.values[STAT_LIFE] = HARDY_LIFE;
    pack_refresh_gain(world);
    refresh(game);
}

/* Mostly steps, which tend to keep their direction so as to get somewhere; some are malformed. */
static Command random_command(const View *view, Rng *rng)
{
    Command command = {.kind = COMMAND_STEP, .direction = view->player.facing};
    if (rng_percent(rng, 30)) {
        command.kind = (CommandKind)rng_below(rng, COMMAND_GIVE_UP);
    }
    if (rng_percent(rng, 50)) {
        command.direction = (Direction)rng_below(rng, DIRECTION_COUNT + 1);
    }
    command.slot = rng_between(rng, -1, view->hero.item_count);
    command.target = view->player.at;
    if (view->foe_count > 0 && rng_percent(rng, 50)) {
        command.target = view->foes[rng_below(rng, view->foe_count)].actor.at;
    } else {
        command.target.x += rng_between(rng, -8, 8);
        command.target.y += rng_between(rng, -8, 8);
    }
    return command;
}

static bool play_checked(Game *game, Command command, const MatchSetup *setup, Error *error)
{
    if (setup->honesty && !honesty_check(setup->honesty, game, command, error)) {
        return false;
    }
    Refusal refusal = game_play(game, command);
    if (refusal != REFUSAL_NONE && setup->random_commands == 0) {
        return error_set(error, "the bot's command was refused: %s", refusal_words(refusal));
    }
    return !setup->honesty || world_check(&game->world, error);
}

static bool goes_on(const Game *game, const MatchSetup *setup, int commands)
{
    return game->view.ending.outcome == OUTCOME_PLAYING &&
           (setup->last_turn == 0 || game->view.turn < setup->last_turn) &&
           (setup->random_commands == 0 || commands < setup->random_commands);
}

bool match_continue(Game *game, MatchSetup setup, Match *match, Error *error)
{
    Rng rng = rng_stream(setup.seed, STREAM_OF_MATCH);
    const View *view = &game->view;
    if (setup.hardy) {
        make_hardy(game, &rng);
    }
    BotSetup player = bot_setup(setup.style);
    player.seed = setup.seed;
    Bot *bot = bot_new(view->content, player);
    Error cause;
    bool sound = true;
    bool stuck = false;
    for (int commands = 0; sound && !stuck && goes_on(game, &setup, commands); commands++) {
        Command command;
        if (setup.random_commands > 0) {
            command = random_command(view, &rng);
        } else {
            stuck = !bot_choose(bot, view, &command);
        }
        sound = stuck || play_checked(game, command, &setup, &cause);
    }
    if (!sound) {
        error_set(error, "seed %" PRIu64 ", depth %d, turn %d: %s", setup.seed, view->place.depth,
                  view->turn, cause.text);
    }
    *match = (Match){view->ending,      stuck,      view->hero.kit,
                     view->place.depth, view->turn, game_hash(game)};
    bot_free(bot);
    return sound;
}

bool match_play(const Content *content, MatchSetup setup, Match *match, Error *error)
{
    Game *game = match_game_at(content, setup.seed, setup.depth);
    bool sound = match_continue(game, setup, match, error);
    game_free(game);
    return sound;
}

MatchSetup match_varied(const Content *content, int nth)
{
    Rng rng = rng_stream((uint64_t)nth, STREAM_OF_MATCH + 1);
    MatchSetup setup = {.seed = (uint64_t)nth / 2};
    setup.style = (BotStyle)rng_below(&rng, BOT_STYLE_COUNT);
    setup.random_commands = nth % 2 == 0 ? 0 : RANDOM_COMMANDS;
    setup.depth = rng_between(&rng, 1, content->last_depth);
    setup.hardy = rng_percent(&rng, nth % 2 == 0 ? 40 : 80);
    return setup;
}
