#include "preview/imagine.h"

#include "rules/monsters/senses.h"

/* From one turn to the next few hexes differ, so only those are touched. */
static void imagine_row(Level *level, const View *view, int y)
{
    GridRow row = grid_row(&view->grid, y);
    int start = y * view->grid.width;
    const Spot *spots = &view->spots[start];
    const Tile *tiles = &level->tiles[start];
    for (int x = row.first; x <= row.last; x++) {
        Spot spot = spots[x];
        DefId terrain = spot.known == KNOWN_NOT ? TERRAIN_ID_FLOOR : spot.terrain;
        if (tiles[x].terrain != terrain) {
            level_set_terrain(level, (Hex){x, y}, terrain);
        }
        if (tiles[x].cloud != spot.cloud || tiles[x].cloud_turns != spot.cloud_turns) {
            level_set_cloud(level, (Hex){x, y}, spot.cloud, spot.cloud_turns);
        }
    }
}

static void imagine_level(Level *level, const Content *content, const View *view)
{
    if (!level->tiles || !grid_equal(&level->grid, &view->grid)) {
        level_reset(level, content, view->grid);
    }
    for (int y = 0; y < view->grid.height; y++) {
        imagine_row(level, view, y);
    }
}

/* Foes and lurkers are both in order of id, which is the order in which their attacks land. */
static void imagine_actors(World *world, const View *view)
{
    world->actors[0] = view->player;
    world->actor_count = 1;
    for (int foe = 0, lurker = 0; foe + lurker < view->foe_count + view->lurker_count;) {
        bool lurks =
            foe == view->foe_count ||
            (lurker < view->lurker_count && view->lurkers[lurker].id < view->foes[foe].actor.id);
        Actor *monster = &world->actors[world->actor_count++];
        *monster = lurks ? view->lurkers[lurker++] : view->foes[foe++].actor;
        monster->goal = view->player.at;
        if (monster->awareness == AWARENESS_HUNTING) {
            monster->patience = SENSES_PATIENCE;
        }
    }
    world->next_id = world->actors[world->actor_count - 1].id + 1;
    world_derive(world);
}

void imagine_world(World *world, const Content *content, const View *view)
{
    world->content = content;
    world->rng = (Rng){0};
    world->practice = view->practice;
    world->place = view->place;
    world->journey = view->journey;
    world->turn = view->turn;
    world->arrival = view->arrival;
    world->shrine_spent = view->shrine == SHRINE_SPENT;
    world->hero = view->hero;
    world->ending = view->ending;
    imagine_level(&world->level, content, view);
    imagine_actors(world, view);
    world->hazard_count = view->hazard_count;
    for (int i = 0; i < view->hazard_count; i++) {
        world->hazards[i] = view->hazards[i];
    }
    world->item_count = view->item_count;
    for (int i = 0; i < view->item_count; i++) {
        world->items[i] = view->items[i].floor;
    }
}

Vision imagine_vision(const View *view)
{
    Vision vision = {.grid = view->grid, .eye = view->player.at};
    for (int y = -SIGHT_RADIUS; y <= SIGHT_RADIUS; y++) {
        for (int x = int_max(y, 0) - SIGHT_RADIUS; x <= int_min(y, 0) + SIGHT_RADIUS; x++) {
            Hex offset = {x, y};
            Known known = view_spot(view, hex_add(vision.eye, offset)).known;
            if (known == KNOWN_SHOWN || known == KNOWN_SEEN) {
                sight_mask_add(&vision.shown, offset);
            }
            if (known == KNOWN_SEEN) {
                sight_mask_add(&vision.seen, offset);
            }
        }
    }
    return vision;
}
