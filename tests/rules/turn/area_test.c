#include "rules/turn/area.h"

#include "base/text.h"
#include "rules/combat/threat.h"
#include "rules/monsters/attack.h"
#include "support/scene.h"
#include "support/test.h"

enum {
    SIDE = 2 * SHAPE_MAX_SIZE + 1
};

static const Hex MIDDLE = {SHAPE_MAX_SIZE, SHAPE_MAX_SIZE};

/* Replaces a scene's level by floor with scattered walls, and the player in the middle. */
static void roughen(World *world, int seed)
{
    Rng rng = rng_stream((uint64_t)seed, 0);
    Grid grid = {SIDE, SIDE, (Outline)(seed % 3)};
    world_clear_level(world, grid);
    for (int i = 0; i < grid_size(&grid); i++) {
        bool wall = rng_percent(&rng, seed % 10) && !hex_equal(grid_hex(&grid, i), MIDDLE);
        level_set_terrain(&world->level, grid_hex(&grid, i),
                          wall ? TERRAIN_ID_WALL : TERRAIN_ID_FLOOR);
    }
    world_place_player(world, MIDDLE);
}

static void expect_what_is_in_sight(const Turn *turn, const Use *use, Shape shape,
                                    const HexList *offsets)
{
    const Level *level = turn->level;
    Part part = {.area = {.shape = shape, .size = SHAPE_MAX_SIZE}};
    HexList hexes;
    area_hexes(turn, use, &part, &hexes);
    for (int i = 0; i < offsets->count; i++) {
        Hex hex = grid_add(&level->grid, use->from, offsets->hexes[i]);
        bool exposed =
            grid_contains(&level->grid, hex) && sight_between(&level->clear, use->from, hex);
        REQUIRE(hexlist_has(&hexes, hex) == exposed, "%d,%d", hex.x, hex.y);
    }
}

TEST_EACH(walls_shelter_from_a_blast_just_what_they_hide, 30)
{
    Game *game = scene("@ .\n");
    roughen(&game->world, nth);
    Turn turn;
    turn_begin(&turn, &game->world, game->tools);
    Action action = {.trigger = TRIGGER_ATTACK};
    for (int i = 0; i < grid_size(&turn.level->grid); i++) {
        Use use = {.action = &action,
                   .from = grid_hex(&turn.level->grid, i),
                   .direction = (Direction)(i % DIRECTION_COUNT)};
        HexList offsets;
        shape_disc(SHAPE_MAX_SIZE, &offsets);
        expect_what_is_in_sight(&turn, &use, SHAPE_DISC, &offsets);
        shape_wedge(use.direction, SHAPE_MAX_SIZE, &offsets);
        expect_what_is_in_sight(&turn, &use, SHAPE_WEDGE, &offsets);
    }
}

static bool some_aim_covers_player(const Turn *turn, Actor *monster, Hex from)
{
    const Action *attack = &turn_def(turn, monster)->attacks[0];
    for (Direction side = DIRECTION_E; side <= DIRECTION_NE; side++) {
        Use use = {.action = attack,
                   .actor = monster,
                   .from = from,
                   .target = level_step(turn->level, from, side),
                   .direction = side};
        HexList hexes;
        area_hexes(turn, &use, &attack->parts[0], &hexes);
        if (hexlist_has(&hexes, turn->player->at)) {
            return true;
        }
    }
    return false;
}

static const char *const AREAS[] = {
    "target", "lane 5",     "far lane 3", "far left lane 3", "beam 4",          "star 3",
    "arc 1",  "arc 3",      "wedge 4",    "back wedge 3",    "far right arc 2", "far back wedge 3",
    "ring 2", "own disc 2",
};

TEST_EACH(an_attack_reaches_from_wherever_some_aim_covers_the_player, COUNT_OF(AREAS))
{
    char data[200];
    text_format(data, sizeof data,
                "[monster prop]\nglyph = x\ncolor = grey\ntext = A prop.\nlife = 5\n"
                "attack hit = %s: damage 1\n",
                AREAS[nth]);
    Game *game = scene_with(data, "@ .\n");
    World *world = &game->world;
    roughen(world, nth);
    Actor *monster =
        world_add_monster(world, content_find(world->content, DEF_MONSTER, "prop"), (Hex){0, 0});
    Turn turn;
    turn_begin(&turn, world, game->tools);
    threat_survey(&turn);
    for (int i = 0; i < grid_size(&turn.level->grid); i++) {
        Hex from = grid_hex(&turn.level->grid, i);
        if (turn_sees(&turn, from) && !hex_equal(from, MIDDLE)) {
            REQUIRE(attack_reaches_from(&turn, monster, from) ==
                        some_aim_covers_player(&turn, monster, from),
                    "%s from %d,%d", AREAS[nth], from.x, from.y);
        }
    }
}
