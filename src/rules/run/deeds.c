#include "rules/run/deeds.h"

#include <string.h>

#include "gen/adorn.h"
#include "rules/combat/pack.h"

static const RiteDef *rite_of(const World *world)
{
    return world->place.rite == NO_DEF ? NULL : &world->content->rites[world->place.rite];
}

static bool is_prop(const World *world, Tile tile)
{
    const RiteDef *rite = rite_of(world);
    return rite && rite->props.count > 0 && tile.terrain == rite->props.entries[0].def;
}

void deeds_read(const World *world, const int tallies[DEED_COUNT], int deeds[DEED_COUNT])
{
    memcpy(deeds, tallies, DEED_COUNT * sizeof *deeds);
    deeds[DEED_GUARDIANS] = world_count_role(world, ROLE_GUARDIAN);
    deeds[DEED_GOODS] = world->journey.goods;
    deeds[DEED_LIFE] = world->actors[0].life;
    deeds[DEED_DEPTH] = world->place.depth;
    deeds[DEED_RANK] = world->journey.terms.rank;
    bool has_props = rite_of(world) && rite_of(world)->props.count > 0;
    for (int i = 0; has_props && i < grid_size(&world->level.grid); i++) {
        deeds[DEED_PROPS] += is_prop(world, world->level.tiles[i]);
    }
}

/* What is dismissed with its keeper was killed by no means, and is no kill. */
static void count_kill(const World *world, const Event *event, int deeds[DEED_COUNT])
{
    Means means = event->means;
    if (event->whom.def == NO_DEF || means == MEANS_NONE) {
        return;
    }
    bool by_room = means == MEANS_MONSTER || means == MEANS_COLLISION || means == MEANS_FALL ||
                   means == MEANS_TERRAIN;
    deeds[DEED_KILLS]++;
    deeds[DEED_ROOM_KILLS] += by_room;
    deeds[DEED_OWN_KILLS] += !by_room && means != MEANS_STATUS;
    deeds[DEED_BUMP_KILLS] += means == MEANS_BUMP;
    deeds[DEED_WEAPON_KILLS] += means == MEANS_WEAPON;
    deeds[DEED_MISSILE_KILLS] += means == MEANS_MISSILE;
    deeds[DEED_CROSSFIRE_KILLS] += means == MEANS_MONSTER;
    deeds[DEED_COLLISION_KILLS] += means == MEANS_COLLISION;
    deeds[DEED_FALL_KILLS] += means == MEANS_FALL;
    /* A keeper of several bodies is slain once. */
    deeds[DEED_KEEPER_KILLS] |= world->content->monsters[event->whom.def].unique &&
                                world_count_role(world, ROLE_KEEPER) == 0;
}

static void count_event(const World *world, const Event *event, int deeds[DEED_COUNT])
{
    EventKind kind = event->kind;
    if (event_is_death(event)) {
        count_kill(world, event, deeds);
    }
    bool struck = (kind == EVENT_BLOW || kind == EVENT_BLOCKED) && event->who.id == PLAYER_ID;
    deeds[DEED_BUMPS] += struck && event->means == MEANS_BUMP;
    deeds[DEED_STRIKES] += struck && event->means == MEANS_WEAPON;
    deeds[DEED_PUSHES] += kind == EVENT_PUSHED;
    deeds[DEED_DODGES] += kind == EVENT_MISSED;
    deeds[DEED_PLUNDER] += kind == EVENT_PLUNDERED ? event->amount : 0;
    deeds[DEED_TRADES] += kind == EVENT_TRADED;
    deeds[DEED_BLESSINGS] += kind == EVENT_BLESSED;
    deeds[DEED_OMENS] += kind == EVENT_OMEN && !place_is_flight(world->place);
    deeds[DEED_COLLAPSES] += kind == EVENT_COLLAPSE || kind == EVENT_WOKEN;
}

/* The quarry's fate is known even if it was not seen. One that runs is gone at a way on. */
static void follow_quarry(Turn *turn, int deeds[DEED_COUNT])
{
    World *world = turn->world;
    Actor *quarry = world_actor(world, world->journey.quarry);
    if (world->journey.quarry == NO_ACTOR ||
        (quarry && !level_is(turn->level, quarry->at, TERRAIN_EXIT))) {
        return;
    }
    deeds[quarry ? DEED_QUARRY_FLED : DEED_QUARRY_SLAIN] = 1;
    world->journey.quarry = NO_ACTOR;
    if (quarry) {
        turn_tell(turn, (Event){.kind = EVENT_FLED, .text = turn_def(turn, quarry)->def.look.name});
        world_dismiss(world, quarry);
    }
}

static void count_act(const Turn *turn, Command command, bool hunted, int deeds[DEED_COUNT])
{
    for (int i = 0; i < turn->events->count; i++) {
        count_event(turn->world, &turn->events->list[i], deeds);
    }
    deeds[DEED_WOUNDS] += turn->result.harm;
    deeds[DEED_THROWS] += command_is_aimed(command.kind);
    deeds[DEED_CONSUMED] += command.kind == COMMAND_USE;
    deeds[DEED_WAITS] += command.kind == COMMAND_WAIT && hunted;
}

static void count_turn(Turn *turn, Command command, bool hunted, int deeds[DEED_COUNT])
{
    const World *world = turn->world;
    count_act(turn, command, hunted, deeds);
    deeds[DEED_TURNS] =
        int_max(world->turn - world->arrival_turn - world->journey.level_deeds[DEED_TURNS], 0);
    bool watches = hunted && is_prop(world, level_tile(turn->level, turn->player->at));
    deeds[DEED_VIGIL] = watches ? deeds[DEED_TURNS] : 0;
    follow_quarry(turn, deeds);
}

bool deeds_break_rite(const Turn *turn, Command command, bool hunted)
{
    const Journey *journey = &turn->world->journey;
    int deeds[DEED_COUNT];
    memcpy(deeds, journey->level_deeds, sizeof deeds);
    count_act(turn, command, hunted, deeds);
    for (int i = 0; i < turn->events->count; i++) {
        const Event *event = &turn->events->list[i];
        deeds[DEED_QUARRY_SLAIN] += event_is_death(event) && event->whom.id == journey->quarry;
    }
    const RiteDef *rite = rite_of(turn->world);
    return rite && needs_are_lost(&rite->needs, deeds);
}

static void judge_feats(Turn *turn, FeatSpan span, const int tallies[DEED_COUNT])
{
    World *world = turn->world;
    Journey *journey = &world->journey;
    if (world->practice || terms_are_trial(journey->terms)) {
        return;
    }
    int deeds[DEED_COUNT];
    deeds_read(world, tallies, deeds);
    for (DefId id = 0; id < world->content->counts[DEF_FEAT]; id++) {
        const FeatDef *feat = &world->content->feats[id];
        if (feat->within == span && needs_are_met(&feat->needs, deeds) &&
            !journey_has_feat(journey, id) && journey->feat_count < JOURNEY_MAX_FEATS) {
            journey->feats[journey->feat_count++] = id;
            turn_tell(
                turn,
                (Event){.kind = EVENT_FEAT, .text = feat->def.look.name, .verb = feat->def.text});
        }
    }
}

static void add_deed(Journey *journey, Deed deed, int count)
{
    journey->level_deeds[deed] = int_min(journey->level_deeds[deed] + count, COUNT_MAX);
    journey->run_deeds[deed] = int_min(journey->run_deeds[deed] + count, COUNT_MAX);
}

/* A quarry that was to be kept alive goes on its way. */
static void keep_rite(Turn *turn, const RiteDef *rite)
{
    World *world = turn->world;
    const RewardDef *reward = &world->content->rewards[rite->reward];
    world->journey.rite = RITE_KEPT;
    add_deed(&world->journey, DEED_RITES, 1);
    turn_tell(turn, (Event){.kind = EVENT_RITE_KEPT, .text = reward->def.look.name});
    Actor *quarry = world_actor(world, world->journey.quarry);
    if (quarry) {
        world_dismiss(world, quarry);
    }
    world->journey.quarry = NO_ACTOR;
    world_add_blessings(world, reward->blessings);
    adorn_with_reward(world, reward, turn->player->at, true);
    pack_gather(turn);
}

static void judge_rite(Turn *turn)
{
    World *world = turn->world;
    const RiteDef *rite = rite_of(world);
    if (!rite || world->journey.rite != RITE_OPEN) {
        return;
    }
    int deeds[DEED_COUNT];
    deeds_read(world, world->journey.level_deeds, deeds);
    if (needs_are_met(&rite->needs, deeds)) {
        keep_rite(turn, rite);
    } else if (needs_are_lost(&rite->needs, deeds)) {
        world->journey.rite = RITE_BROKEN;
        turn_tell(turn, (Event){.kind = EVENT_RITE_BROKEN, .text = rite->def.look.name});
    }
}

void deeds_note(Turn *turn, Command command, bool hunted)
{
    Journey *journey = &turn->world->journey;
    int deeds[DEED_COUNT] = {0};
    count_turn(turn, command, hunted, deeds);
    for (Deed deed = 0; deed < DEED_COUNT; deed++) {
        add_deed(journey, deed, deeds[deed]);
    }
    if (!turn_run_is_over(turn)) {
        judge_rite(turn);
    }
    judge_feats(turn, SPAN_TURN, deeds);
    judge_feats(turn, SPAN_RUN, journey->run_deeds);
    if (turn->world->ending.outcome == OUTCOME_WON) {
        judge_feats(turn, SPAN_WIN, journey->run_deeds);
    }
}

void deeds_leave(Turn *turn)
{
    Journey *journey = &turn->world->journey;
    judge_feats(turn, SPAN_LEVEL, journey->level_deeds);
    add_deed(journey, DEED_DESCENTS, 1);
    memset(journey->level_deeds, 0, sizeof journey->level_deeds);
    journey->rite = RITE_NONE;
    journey->quarry = NO_ACTOR;
}
