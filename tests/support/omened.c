#include "support/omened.h"

#include "rules/run/wave.h"
#include "support/test.h"

DefId omened_id(const Content *content, DefKind kind, const char *id)
{
    DefId found = content_find(content, kind, id);
    REQUIRE(found != NO_DEF, "there is no '%s'", id);
    return found;
}

static Game *resume(Game *game)
{
    Error error;
    world_derive(&game->world);
    for (int i = 0; i < game->world.actor_count; i++) {
        Actor *actor = &game->world.actors[i];
        actor->life = int_min(actor->life, actor_stat(actor, STAT_LIFE));
        actor->breath = int_min(actor->breath, actor_stat(actor, STAT_BREATH));
    }
    REQUIRE(game_resume(game, &error), "%s", error.text);
    return game;
}

Game *omened(Game *game, const char *omen)
{
    game->world.place.omen = omened_id(game->world.content, DEF_OMEN, omen);
    wave_arrive(&game->world);
    return resume(game);
}

Game *omened_rite(Game *game, const char *rite)
{
    World *world = &game->world;
    world->place.rite = omened_id(world->content, DEF_RITE, rite);
    world->journey.rite = RITE_OPEN;
    for (int i = world->actor_count - 1; i > 0; i--) {
        if (world->actors[i].def == world->content->rites[world->place.rite].quarry) {
            world->journey.quarry = world->actors[i].id;
        }
    }
    return resume(game);
}

bool omened_told(const Game *game, EventKind kind)
{
    for (int i = 0; i < game->view.events.count; i++) {
        if (game->view.events.list[i].kind == kind) {
            return true;
        }
    }
    return false;
}

void omened_reach_way(Game *game, int nth)
{
    World *world = &game->world;
    while (world->actor_count > 1) {
        world_dismiss(world, &world->actors[world->actor_count - 1]);
    }
    for (int i = 0; i < grid_size(&world->level.grid); i++) {
        if ((world->level.tiles[i].flags & TERRAIN_EXIT) && nth-- >= 0) {
            world_move_actor(world, world_player(world), grid_hex(&world->level.grid, i));
        }
    }
    resume(game);
}
