#include "support/props.h"
#include "support/test.h"
#include "world/check.h"

enum {
    FAULTS = 9
};

static void spoil(World *world, int fault)
{
    Actor *monster = &world->actors[1];
    switch (fault) {
    case 0:
        monster->at = world_player(world)->at;
        break;
    case 1:
        monster->life = 1000;
        break;
    case 2:
        monster->intent.attack = 3;
        break;
    case 3:
        world->next_id = monster->id;
        break;
    case 4:
        world_player(world)->life = 0;
        break;
    case 5:
        world->hero.pack[0].worn = true;
        break;
    case 6:
        world->level.tiles[1].cloud = TERRAIN_ID_FIRE;
        break;
    case 7:
        world_add_item(world, (Item){.count = 1}, (Hex){9, 9});
        break;
    default:
        world->hazards[world->hazard_count++] = (Hazard){0};
        break;
    }
}

TEST_EACH(a_broken_invariant_is_caught_and_changes_the_hash, FAULTS)
{
    World *world = &stage("carry = lunger, circler\n"
                          "@ . T\n")
                        ->world;
    Error error;
    uint64_t before = world_hash(world);
    spoil(world, nth);
    ck_assert(!world_check(world, &error));
    ck_assert(world_hash(world) != before);
}
