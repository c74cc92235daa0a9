/* Properties of whole games, played by seeded commands that are often nonsense. */
#include <string.h>

#include "support/props.h"
#include "support/scene.h"
#include "support/test.h"
#include "world/check.h"

enum {
    GAMES = 12,
    COMMANDS = 120
};

static Command any_command(Rng *rng, const Game *game)
{
    Command command = {.kind = COMMAND_STEP};
    if (rng_percent(rng, 35)) {
        command.kind = (CommandKind)rng_below(rng, COMMAND_KIND_COUNT + 1);
    }
    command.kind = command.kind == COMMAND_GIVE_UP ? COMMAND_WAIT : command.kind;
    command.direction = (Direction)rng_below(rng, DIRECTION_COUNT + 1);
    command.slot = rng_between(rng, -1, 6);
    command.target.x = game->view.player.at.x + rng_between(rng, -4, 4);
    command.target.y = game->view.player.at.y + rng_between(rng, -4, 4);
    return command;
}

/* Game n starts at depth n + 1. */
static Game *start(int nth)
{
    Game *game = game_start(scene_content(), (uint64_t)nth, nth % scene_content()->counts[DEF_KIT],
                            PLAIN_TERMS);
    while (game->world.place.depth <= nth) {
        for (int i = 1; i < game->world.actor_count; i++) {
            game->world.actors[i].role = ROLE_NONE;
        }
        level_set_terrain(&game->world.level, game->view.player.at, TERRAIN_ID_EXIT);
        scene_play(game, ">");
    }
    return game;
}

static View kept_view;
static Spot kept_spots[GRID_MAX_SIDE * GRID_MAX_SIDE];

static size_t size_of_spots(const View *view)
{
    return (size_t)grid_size(&view->grid) * sizeof(Spot);
}

static void keep_view(const View *view)
{
    memcpy(&kept_view, view, sizeof *view);
    memcpy(kept_spots, view->spots, size_of_spots(view));
}

static bool is_as_kept(const View *view)
{
    return memcmp((const char *)&kept_view, (const char *)view, sizeof *view) == 0 &&
           memcmp(kept_spots, view->spots, size_of_spots(view)) == 0;
}

TEST_EACH(a_refused_command_changes_nothing, GAMES)
{
    Rng rng = rng_stream((uint64_t)nth, 7);
    Game *game = start(nth);
    int refused = 0;
    for (int i = 0; i < COMMANDS; i++) {
        uint64_t world = game_hash(game);
        keep_view(&game->view);
        Error error;
        if (game_play(game, any_command(&rng, game)) != REFUSAL_NONE) {
            REQUIRE(game_hash(game) == world && is_as_kept(&game->view), "command %d", i);
            refused++;
        }
        REQUIRE(world_check(&game->world, &error), "command %d: %s", i, error.text);
    }
    ck_assert_int_gt(refused, 8);
    game_free(game);
}

/* Changes all that the player cannot see, and every monster's thoughts. */
static void scramble(Game *game, Rng *rng)
{
    World *world = &game->world;
    const View *view = &game->view;
    world->rng.state++;
    for (int i = 1; i < world->actor_count; i++) {
        Actor *monster = &world->actors[i];
        monster->goal.x = rng_below(rng, 20);
        if (monster->awareness != AWARENESS_ASLEEP) {
            monster->patience = rng_below(rng, 20);
        }
        if (!view_foe(view, monster->id) && monster->intent.attack == NO_ATTACK) {
            monster->life = 1;
            monster->facing = direction_turn(monster->facing, 1);
            monster->awareness = AWARENESS_HUNTING;
        }
    }
    for (int i = 0; i < world->item_count; i++) {
        if (view_spot(view, world->items[i].at).known != KNOWN_SEEN) {
            world->items[i].item = (Item){.def = 0, .count = 1};
        }
    }
    for (int i = 0; i < grid_size(&view->grid); i++) {
        Hex hex = grid_hex(&view->grid, i);
        if (grid_distance(&view->grid, hex, view->player.at) > 15 && rng_percent(rng, 20) &&
            level_tile(&world->level, hex).terrain <= TERRAIN_ID_FLOOR) {
            level_set_terrain(&world->level, hex, TERRAIN_ID_WATER);
        }
    }
}

TEST_EACH(hidden_state_never_changes_the_view, GAMES)
{
    Rng rng = rng_stream((uint64_t)nth, 8);
    Game *game = start(nth);
    World *truth = memory_new(1, sizeof *truth);
    Error error;
    for (int i = 0; i < COMMANDS / 3; i++) {
        game_play(game, any_command(&rng, game));
        REQUIRE(game_resume(game, &error), "%s", error.text);
        keep_view(&game->view);
        world_copy(truth, &game->world);
        scramble(game, &rng);
        REQUIRE(game_hash(game) != world_hash(truth), "nothing was changed");
        REQUIRE(game_resume(game, &error), "%s", error.text);
        REQUIRE(is_as_kept(&game->view), "command %d", i);
        world_copy(&game->world, truth);
    }
    world_release(truth);
    free(truth);
    game_free(game);
}

TEST(a_run_starts_with_its_kits_items_and_its_arrival_in_the_log)
{
    Content *content = scene_load("[kit bare]\nlife = 9\nitems = javelin 2\n");
    Game *game = game_start(content, 1, content_find(content, DEF_KIT, "bare"), PLAIN_TERMS);
    ck_assert_int_eq(game->world.hero.pack[scene_slot(game, "javelin")].count, 2);
    ck_assert(game->view.log.total > 0);
    game_free(game);
    content_free(content);
}

TEST(a_practice_level_may_set_the_kit_its_pack_and_the_land)
{
    const char *const kit = "[kit bare]\nlife = 9\nitems = lid\n";
    Game *game = stage_with(kit, "kit = bare\nland = glacier\n@\n");
    ck_assert(stage_player(game)->life == 9 && scene_slot(game, "lid") == 0);
    ck_assert_str_eq(world_stratum(&game->world)->def.id, "glacier");
    game = stage_with(kit, "kit = bare\npack = stone\n@\n");
    ck_assert(game->world.hero.item_count == 1 && scene_slot(game, "stone") == 0);
}

TEST(a_practice_level_may_set_life_and_breath_whatever_is_worn)
{
    Game *game = stage("carry = padding\nlife = 1\nbreath = 5\nspent = 2\n@\n");
    ck_assert(stage_player(game)->life == 1 && actor_stat(stage_player(game), STAT_LIFE) == 1);
    ck_assert(stage_player(game)->breath == 3 && actor_stat(stage_player(game), STAT_BREATH) == 5);
}

TEST(only_a_monster_that_is_ready_starts_with_its_attack_marked)
{
    Game *game = stage("g = monster gunner ready\ng . @ . G\n");
    ck_assert(actor_has_intent(stage_foe(game, 0)) && !actor_has_intent(stage_foe(game, 1)));
}

TEST(what_happens_on_arrival_is_settled_before_the_first_command)
{
    Game *game = stage_wearing("on arrive = own ring 1: pierce 1", "@ N\n");
    ck_assert_int_eq(game->world.actor_count, 1);
}

TEST(a_loaded_game_derives_its_stats_and_tells_nothing_anew)
{
    Game *game = stage("@ P\n");
    Game *loaded = game_blank(game->world.content);
    ck_assert(loaded->world.content == game->world.content);
    game_free(loaded);

    game->view.foe_count = game->view.events.count = 0;
    stage_player(game)->stats = (Stats){0};
    stage_look(game);
    ck_assert(actor_stat(stage_player(game), STAT_LIFE) == 23 && game->view.events.count == 0);
}

TEST(a_broken_world_or_the_map_of_another_level_is_not_resumed)
{
    Error error;
    Game *game = stage("@ .\n");
    stage_player(game)->at.x = 9;
    ck_assert(!game_resume(game, &error));
    game = stage("@ .\n");
    game->view.grid.width = 1;
    ck_assert(!game_resume(game, &error));
}

TEST(the_journals_count_of_kills_stops_at_its_most)
{
    Game *game = stage("@ N\n");
    uint16_t *kills = &game->view.journal.kills[stage_foe(game, 0)->def];
    *kills = UINT16_MAX;
    scene_play(game, "l");
    ck_assert_int_eq(*kills, UINT16_MAX);
}
