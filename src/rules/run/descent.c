#include "rules/run/descent.h"

#include "base/text.h"
#include "gen/adorn.h"
#include "gen/draft/vault.h"
#include "gen/flight.h"
#include "gen/gen.h"
#include "gen/route.h"
#include "rules/combat/motion.h"
#include "rules/combat/pack.h"
#include "rules/combat/wound.h"
#include "rules/monsters/senses.h"
#include "rules/run/deeds.h"
#include "rules/run/shrine.h"
#include "rules/run/wave.h"
#include "rules/turn/action.h"
#include "rules/turn/resolve.h"

enum {
    WAKER_DISTANCE = 10,
    WAKERS_PER_PATIENCE = 4, /* after the first, they come this much more often */
};

Refusal descent_check(Turn *turn, Command command)
{
    (void)command;
    return level_is(turn->level, turn->player->at, TERRAIN_EXIT) ? world_seal(turn->world)
                                                                 : REFUSAL_NO_EXIT;
}

static void note_land(Journey *journey, DefId land)
{
    bool is_new = journey->land_count == 0 || journey->lands[journey->land_count - 1] != land;
    if (is_new && journey->land_count < JOURNEY_MAX_LANDS) {
        journey->lands[journey->land_count++] = land;
    }
}

static void enter(World *world, Place place, Paths *paths)
{
    Journey *journey = &world->journey;
    world->place = place;
    world->hero.burden = journey_enact(journey, world->content, place);
    pack_refresh_gain(world);
    if (place_is_flight(place)) {
        flight_make(world);
        return;
    }
    note_land(journey, place.stratum);
    gen_level(world);
    adorn_level(world, paths);
    journey->blessings += journey->law.values[LAW_BLESSINGS];
}

void descent_begin(World *world, Terms terms, Paths *paths)
{
    world->journey.terms = terms;
    Place start = route_start(world);
    for (int depth = 1; terms_are_trial(terms) && depth < start.depth; depth++) {
        world->place = place_at_depth(world->content, depth);
        shrine_bless_by_chance(world);
    }
    world->hero.crowned = place_is_flight(start);
    for (int depth = 1; world->hero.crowned && depth <= start.depth; depth++) {
        note_land(&world->journey, place_at_depth(world->content, depth).stratum);
    }
    enter(world, start, paths);
}

/* Keepers and guardians keep their posts. */
static void loose_hunters(Turn *turn)
{
    World *world = turn->world;
    for (int left = world->journey.law.values[LAW_HUNTERS]; left > 0; left--) {
        Actor *nearest = NULL;
        for (int i = 1; i < world->actor_count; i++) {
            Actor *monster = &world->actors[i];
            if (monster->role == ROLE_NONE && monster->awareness != AWARENESS_HUNTING &&
                monster->id != world->journey.quarry &&
                (!nearest || turn_distance(turn, monster->at, world->arrival) <
                                 turn_distance(turn, nearest->at, world->arrival))) {
                nearest = monster;
            }
        }
        if (nearest) {
            senses_set_on_player(turn, nearest);
        }
    }
}

static void announce(Turn *turn, EventKind kind, const Def *def)
{
    turn_tell(turn, (Event){.kind = kind, .text = def->look.name, .verb = def->text});
}

void descent_enter_vault(Turn *turn)
{
    World *world = turn->world;
    for (int i = 0; i < world->vault_count; i++) {
        VaultSite site = world->vaults[i];
        Stamp stamp = {&world->content->vaults[site.def], site.centre, site.orientation};
        if (*stamp.vault->def.text && vault_covers(&stamp, &turn->level->grid, turn->player->at)) {
            announce(turn, EVENT_ENTERED, &stamp.vault->def);
            world->vaults[i] = world->vaults[--world->vault_count];
            return;
        }
    }
}

void descent_arrive(Turn *turn)
{
    World *world = turn->world;
    Place place = world->place;
    world->arrival_turn = world->turn;
    wave_arrive(world);
    loose_hunters(turn);
    turn->vision_is_stale = true;
    turn->revealed = place_is_flight(place);
    if (turn->view) {
        view_reset(turn->view, turn->level->grid);
    }
    if (!place_is_flight(place)) {
        turn_tell(turn, (Event){.kind = EVENT_ARRIVED,
                                .text = world_stratum(world)->def.look.name,
                                .amount = place.depth});
    }
    if (place.omen != NO_DEF) {
        announce(turn, EVENT_OMEN, &world->content->omens[place.omen].def);
    }
    if (world->journey.rite == RITE_OPEN) {
        announce(turn, EVENT_RITE, &world->content->rites[place.rite].def);
    }
    action_trigger(turn, turn->player, TRIGGER_ARRIVE, turn->player->at);
    resolve_queue(turn);
}

/* Where a monster that is not yet on the level may be put. */
typedef struct {
    Turn *turn;
    const Actor *monster;
    int distance; /* from the player, at least */
} Opening;

static int walk_cost(const void *context, Hex hex)
{
    const Level *level = ((const Opening *)context)->turn->level;
    bool shut = level_is(level, hex, TERRAIN_SOLID | TERRAIN_CHASM);
    return shut && !level_can_open(level, hex) ? PATH_BLOCKED : 1;
}

static bool is_opening(const void *context, Hex hex)
{
    const Opening *opening = context;
    const Turn *turn = opening->turn;
    return turn_distance(turn, hex, turn->player->at) >= opening->distance &&
           !level_is(turn->level, hex, TERRAIN_SOLID | TERRAIN_HARMFUL) &&
           motion_can_step(turn, opening->monster, hex);
}

/* Puts a hunting monster on the nearest hex by foot that is at least `distance` from the player. */
static Actor *send_after_player(Turn *turn, DefId def, int distance)
{
    const Actor model = {.stats = turn->world->content->monsters[def].perks.stats};
    Opening opening = {turn, &model, distance};
    Hex at;
    if (!paths_find_nearest(turn->tools->paths, &turn->level->grid, turn->player->at,
                            (PathCost){walk_cost, &opening, NULL}, is_opening, &at)) {
        return NULL;
    }
    Actor *monster = world_add_monster(turn->world, def, at);
    if (monster) {
        senses_set_on_player(turn, monster);
    }
    return monster;
}

/* What could not step onto the way on cannot go down it. */
static bool can_follow(const Turn *turn, const Actor *foe)
{
    return foe->awareness == AWARENESS_HUNTING && turn_def(turn, foe)->mind != MIND_ROOTED &&
           !actor_has(foe, TRAIT_AQUATIC) && !actor_is(foe, STATUS_HELD) &&
           !actor_is(foe, STATUS_STUNNED);
}

static int gather_followers(Turn *turn, Actor followers[DIRECTION_COUNT])
{
    int count = 0;
    for (Direction direction = DIRECTION_E; direction <= DIRECTION_NE; direction++) {
        const Actor *foe = world_actor_at(turn->world, hex_step(turn->player->at, direction));
        if (foe && can_follow(turn, foe)) {
            followers[count++] = *foe;
        }
    }
    return count;
}

static void escape(Turn *turn)
{
    Ending *ending = &turn->world->ending;
    turn_tell(turn, (Event){.kind = EVENT_ESCAPED});
    ending->outcome = OUTCOME_WON;
    text_copy(ending->story, sizeof ending->story,
              turn->world->practice ? "You find the way out."
                                    : "You leave by the barrow's own gate, with its crown.");
}

void descent_go(Turn *turn, Command command)
{
    (void)command;
    World *world = turn->world;
    Actor *player = turn->player;
    turn->result.verb = "descend";
    Place ways[WAY_COUNT];
    int way_count = route_ways(world, ways);
    deeds_leave(turn);
    if (way_count == 0) {
        escape(turn);
        return;
    }
    Actor followers[DIRECTION_COUNT];
    int count = gather_followers(turn, followers);
    world->turn++;
    world->hero.foe = NO_ACTOR;
    player->statuses[STATUS_HELD] = 0;
    enter(world, ways[route_way_at(turn->level, player->at, way_count)], turn->tools->paths);
    descent_arrive(turn);
    wound_heal(turn, player, world_stratum(world)->mend + actor_stat(player, STAT_HEALING));
    for (int i = 0; i < count; i++) {
        Actor *follower = send_after_player(turn, followers[i].def, 1);
        if (follower) {
            world_mutate(world, follower, followers[i].mutation);
            follower->life = followers[i].life;
            turn_report(turn, follower, NULL, (Event){.kind = EVENT_FOLLOWED});
        }
    }
}

static void tick_waker(Turn *turn)
{
    World *world = turn->world;
    const StratumDef *stratum = world_stratum(world);
    if (world->waker_turn == 0 || stratum->waker == NO_DEF) {
        return;
    }
    if (world->turn + STIRRING_TURNS == world->waker_turn) {
        turn_tell(turn, (Event){.kind = EVENT_STIRRING});
    }
    if (world->turn >= world->waker_turn) {
        world->waker_turn = world->turn + int_max(stratum->patience / WAKERS_PER_PATIENCE, 1);
        const Actor *waker = send_after_player(turn, stratum->waker, WAKER_DISTANCE);
        if (waker) {
            turn_tell(turn,
                      (Event){.kind = EVENT_WOKEN, .text = turn_def(turn, waker)->def.look.name});
        }
    }
}

void descent_tick(Turn *turn)
{
    World *world = turn->world;
    if (world->hero.crowned && world->journey.collapse.start == 0 && !world->practice &&
        place_is_last(world->content, world->place) && !place_is_flight(world->place)) {
        wave_bring_down(world, turn->player->at);
    }
    tick_waker(turn);
    wave_tick(turn);
}
