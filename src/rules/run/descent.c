#include "rules/run/descent.h"

#include "base/text.h"
#include "gen/gen.h"
#include "rules/combat/motion.h"
#include "rules/combat/terrain.h"
#include "rules/monsters/senses.h"
#include "rules/turn/action.h"
#include "rules/turn/resolve.h"

enum {
    WARNING_TURNS = 80,
    WAKER_DISTANCE = 10,
    WAKERS_PER_PATIENCE = 4, /* after the first, they come this much more often */
};

static bool is_last_level(const World *world)
{
    return world->practice || place_is_last(world->content, world->place);
}

Refusal descent_check(Turn *turn, Command command)
{
    (void)command;
    return level_is(turn->level, turn->player->at, TERRAIN_EXIT) ? world_seal(turn->world)
                                                                 : REFUSAL_NO_EXIT;
}

void descent_arrive(Turn *turn)
{
    World *world = turn->world;
    const StratumDef *stratum = world_stratum(world);
    bool wakes = !world->practice && stratum->waker != NO_DEF && stratum->patience > 0;
    world->arrival_turn = world->turn;
    world->waker_turn = wakes ? world->turn + stratum->patience : 0;
    turn->vision_is_stale = true;
    if (turn->view) {
        view_reset(turn->view, turn->level->grid);
    }
    turn_tell(turn, (Event){.kind = EVENT_ARRIVED,
                            .text = stratum->def.look.name,
                            .amount = world->place.depth});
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
    if (is_last_level(world)) {
        escape(turn);
        return;
    }
    Actor followers[DIRECTION_COUNT];
    int count = gather_followers(turn, followers);
    world->place = place_at_depth(world->content, world->place.depth + 1);
    world->turn++;
    world->hero.foe = NO_ACTOR;
    player->statuses[STATUS_HELD] = 0;
    gen_level(world);
    descent_arrive(turn);
    wound_heal(turn, player, world_stratum(world)->mend + actor_stat(player, STAT_HEALING));
    for (int i = 0; i < count; i++) {
        Actor *follower = send_after_player(turn, followers[i].def, 1);
        if (follower) {
            follower->life = followers[i].life;
            turn_report(turn, follower, NULL, (Event){.kind = EVENT_FOLLOWED});
        }
    }
}

static int warning_turn(const World *world)
{
    int patience = world_stratum(world)->patience;
    return world->arrival_turn + int_max(patience - WARNING_TURNS, patience / 2);
}

bool descent_is_stirring(const World *world)
{
    return world->waker_turn > 0 && world->turn > warning_turn(world);
}

void descent_tick(Turn *turn)
{
    World *world = turn->world;
    const StratumDef *stratum = world_stratum(world);
    if (world->waker_turn == 0 || stratum->waker == NO_DEF) {
        return;
    }
    if (world->turn == warning_turn(world)) {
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
