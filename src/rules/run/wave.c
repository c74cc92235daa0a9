#include "rules/run/wave.h"

#include "hex/shape.h"

enum {
    HAZARDS_SPARED = 16, /* for monsters' and the player's own fuses */
    STRAGGLER_PERIOD = 3,
};

void wave_arrive(World *world)
{
    Journey *journey = &world->journey;
    const StratumDef *land = world_stratum(world);
    int patience = land->patience * (100 - int_min(journey->law.values[LAW_HASTE], 90)) / 100;
    int due = world->turn + int_max(patience, 1);
    bool timed = !world->practice && !place_is_flight(world->place);
    world->waker_turn = timed && land->waker != NO_DEF ? due : 0;
    journey->collapse = (Wave){.from = world->arrival};
    journey->omen_wave = journey->collapse;
    if (timed && land->waker == NO_DEF && world_count_role(world, ROLE_KEEPER) == 0) {
        journey->collapse.start = due;
    }
    if (world->place.omen != NO_DEF && world->content->omens[world->place.omen].wave) {
        journey->omen_wave.start = world->turn + world->content->omens[world->place.omen].delay;
    }
}

void wave_bring_down(World *world, Hex from)
{
    world->journey.collapse = (Wave){world->turn, from};
    world->waker_turn = 0;
}

bool wave_is_falling(const World *world)
{
    int start = world->journey.collapse.start;
    return place_is_flight(world->place) || (start > 0 && world->turn >= start);
}

static void mark(Turn *turn, const Action *action, Hex from, Hex hex)
{
    World *world = turn->world;
    if (world->hazard_count < HAZARD_MAX - HAZARDS_SPARED) {
        world->hazards[world->hazard_count++] = (Hazard){
            .action = action->index,
            .from = hex,
            .target = hex,
            .direction = hex_equal(from, hex) ? DIRECTION_E : turn_direction(turn, from, hex),
            .due = world->turn + int_max(action->fuse, 1),
        };
    }
}

/* A ring is marked a part at a time, in as many turns as the pace. */
static void advance(Turn *turn, const OmenDef *omen, Wave wave)
{
    const Grid *grid = &turn->level->grid;
    int age = turn->world->turn - wave.start;
    if (wave.start == 0 || age < 0 || !omen->wave) {
        return;
    }
    int radius = age / omen->pace;
    int length = radius < grid->width + grid->height ? int_max(DIRECTION_COUNT * radius, 1) : 0;
    for (int i = age % omen->pace; i < length; i += omen->pace) {
        Hex offset = shape_ring_hex(radius, i);
        Hex hex = hex_add(wave.from, offset);
        if (!level_is(turn->level, hex, TERRAIN_FIXED) &&
            hex_equal(grid_offset(grid, wave.from, hex), offset)) {
            mark(turn, omen->wave, wave.from, grid_normalise(grid, hex));
        }
    }
    /* Behind a wave that wounds there is no rest, even on what it left standing. */
    bool behind = turn_distance(turn, wave.from, turn->player->at) < radius - 1;
    if (behind && age % STRAGGLER_PERIOD == 0 && part_damage(&omen->wave->parts[0]) > 0) {
        mark(turn, omen->wave, wave.from, turn->player->at);
    }
}

void wave_tick(Turn *turn)
{
    const World *world = turn->world;
    const Journey *journey = &world->journey;
    if (journey->collapse.start > 0 && world->turn + STIRRING_TURNS == journey->collapse.start) {
        turn_tell(turn, (Event){.kind = EVENT_TREMOR});
    }
    if (world->turn == journey->collapse.start && !world->hero.crowned) {
        turn_tell(turn, (Event){.kind = EVENT_COLLAPSE});
    }
    advance(turn, &world->content->omens[OMEN_ID_COLLAPSE], journey->collapse);
    if (world->place.omen != NO_DEF) {
        advance(turn, &world->content->omens[world->place.omen], journey->omen_wave);
    }
}
