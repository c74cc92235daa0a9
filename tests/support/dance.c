#include "support/dance.h"

#include "rules/combat/pack.h"
#include "rules/monsters/senses.h"
#include "rules/run/shrine.h"
#include "rules/turn/play.h"

enum {
    MOVE_WAIT = DIRECTION_COUNT, /* after the six steps, and before the six pushes */
    MOVE_THROW = 2 * DIRECTION_COUNT + 1,
    MOVE_COUNT,
    FRUITLESS_ACTS = 2 * DANCE_MAX_ACTS, /* that hurt no foe, after which a cycle is given up */
    LONGEST_FIGHT = 150,
    ENCOUNTER_RADIUS = 5,
    OPENING_DISTANCE = 3,
};

typedef struct {
    Tools *tools;
    World after[DANCE_MAX_ACTS + 1]; /* each prefix of the cycle */
    World fight;
    int moves[DANCE_MAX_ACTS];
    bool was_refused; /* a key of the cycle last played out */
    Dances found;
} DanceSearch;

static bool is_foe(const Actor *actor)
{
    return !actor_has(actor, TRAIT_INERT) && !actor_has(actor, TRAIT_MEEK);
}

static const Actor *nearest_foe(const World *world)
{
    const Actor *nearest = NULL;
    const Grid *grid = &world->level.grid;
    Hex at = world->actors[0].at;
    for (int i = 1; i < world->actor_count; i++) {
        const Actor *foe = &world->actors[i];
        if (is_foe(foe) &&
            (!nearest || grid_distance(grid, at, foe->at) < grid_distance(grid, at, nearest->at))) {
            nearest = foe;
        }
    }
    return nearest;
}

static Command throw_at_nearest(const World *world)
{
    Command command = {.kind = COMMAND_THROW, .slot = NO_SLOT, .target = nearest_foe(world)->at};
    for (int slot = 0; slot < world->hero.item_count; slot++) {
        const ItemDef *def = pack_def(world, slot);
        if (def->fire || def->kind == ITEM_MISSILE) {
            command.kind = def->fire ? COMMAND_FIRE : COMMAND_THROW;
            command.slot = slot;
        }
    }
    return command;
}

static Command command_of(const World *world, int move)
{
    if (move == MOVE_THROW) {
        return throw_at_nearest(world);
    }
    CommandKind kind = move < MOVE_WAIT   ? COMMAND_STEP
                       : move > MOVE_WAIT ? COMMAND_PUSH
                                          : COMMAND_WAIT;
    return (Command){.kind = kind,
                     .direction = (Direction)(move % (MOVE_WAIT + 1) % DIRECTION_COUNT)};
}

/* A refused key does nothing, as at the keyboard. */
static Preview press(DanceSearch *search, World *world, int move)
{
    Turn turn;
    Command command = command_of(world, move);
    turn_begin(&turn, world, search->tools);
    Refusal refusal = play_check(&turn, command);
    if (refusal != REFUSAL_NONE) {
        return (Preview){.refusal = refusal};
    }
    play_act(&turn, command);
    play_land(&turn, command);
    play_answer(&turn, command);
    return turn.result;
}

/* Plays a cycle on from the end of its first round. Returns how many acts it took to win, or 0. */
static int play_out(DanceSearch *search, int length)
{
    World *world = &search->fight;
    world_copy(world, &search->after[length]);
    search->was_refused = false;
    int fruitless = 0;
    int acts = length;
    for (; nearest_foe(world); acts++) {
        Preview result = press(search, world, search->moves[acts % length]);
        search->was_refused |= result.refusal != REFUSAL_NONE;
        fruitless = result.dealt > 0 ? 0 : fruitless + 1;
        if (result.harm > 0 || fruitless > FRUITLESS_ACTS || acts > LONGEST_FIGHT) {
            return 0;
        }
    }
    return acts;
}

static void spell(const DanceSearch *search, int length, char keys[])
{
    for (int i = 0; i < length; i++) {
        int move = search->moves[i];
        if (move > MOVE_WAIT && move < MOVE_THROW) {
            *keys++ = 'p';
        }
        *keys++ = "lnbhyu.lnbhyut"[move];
    }
    *keys = '\0';
}

static void try_cycle(DanceSearch *search, int length)
{
    int acts = play_out(search, length);
    search->found.cycles++;
    if (acts > DANCE_LEAST_ROUNDS * length) {
        search->found.wins++;
        search->found.broken += search->was_refused;
        if (acts > search->found.longest) {
            search->found.longest = acts;
            spell(search, length, search->found.keys);
        }
    } else {
        search->found.solutions += acts > 0;
    }
}

/* A prefix that is harmed or refused rules out every cycle that begins with it. A refusal changes
 * nothing, so the copy that it was tried on serves for the next move. */
static void extend(DanceSearch *search, int length, int most)
{
    World *next = &search->after[length + 1];
    bool fresh = false;
    for (int move = 0; move < MOVE_COUNT; move++) {
        if (!fresh) {
            world_copy(next, &search->after[length]);
        }
        search->moves[length] = move;
        Preview result = press(search, next, move);
        fresh = result.refusal != REFUSAL_NONE;
        if (!fresh && result.harm == 0) {
            try_cycle(search, length + 1);
            if (length + 1 < most && nearest_foe(next)) {
                extend(search, length + 1, most);
            }
        }
    }
}

Dances dance_search(const Game *game, int acts)
{
    DanceSearch *search = memory_new(1, sizeof *search);
    search->tools = game->tools;
    world_copy(&search->after[0], &game->world);
    extend(search, 0, acts);
    Dances found = search->found;
    for (int length = 0; length <= DANCE_MAX_ACTS; length++) {
        world_release(&search->after[length]);
    }
    world_release(&search->fight);
    free(search);
    return found;
}

static int count_gifts(const Content *content)
{
    return content->counts[DEF_BOON] + content->counts[DEF_ITEM];
}

int dance_count_bouts(const Content *content)
{
    return 2 * count_gifts(content);
}

static DefId kit_of_school(const Content *content, DefId school, int number)
{
    for (DefId kit = 0; kit < content->counts[DEF_KIT]; kit++) {
        if (school != NO_DEF && content->kits[kit].school == school) {
            return kit;
        }
    }
    return number % content->counts[DEF_KIT];
}

static void give_item(World *world, DefId item)
{
    const ItemDef *def = &world->content->items[item];
    pack_give(world, (Item){.def = item, .count = def->count});
    if (item_kind_is_worn(def->kind)) {
        pack_wear(world, world->hero.item_count - 1);
    }
    pack_refresh_gain(world);
}

static void give_boon(World *world, DefId boon)
{
    for (int i = 0; i < world->hero.boon_count; i++) {
        if (world->hero.boons[i] == boon) {
            return;
        }
    }
    shrine_bless(world, boon);
}

static bool is_of_encounter(const World *world, const Actor *heart, const Actor *monster)
{
    return monster->role == ROLE_KEEPER ? heart->role == ROLE_KEEPER
           : !is_foe(monster)
               ? true
               : grid_distance(&world->level.grid, heart->at, monster->at) <= ENCOUNTER_RADIUS &&
                     sight_between(&world->level.clear, heart->at, monster->at);
}

/* The keeper, or else the monster that has the most of its encounter in sight. */
static const Actor *find_heart(const World *world, bool keeper)
{
    const Actor *heart = NULL;
    int most = 0;
    for (int i = 1; i < world->actor_count; i++) {
        const Actor *monster = &world->actors[i];
        int count = 0;
        for (int j = 1; j < world->actor_count; j++) {
            count +=
                is_foe(&world->actors[j]) && is_of_encounter(world, monster, &world->actors[j]);
        }
        if (is_foe(monster) && (monster->role == ROLE_KEEPER) == keeper && count > most) {
            heart = monster;
            most = count;
        }
    }
    return heart;
}

/* On safe ground in sight of the heart, as near as can be to OPENING_DISTANCE from it. */
static void put_player_near(World *world, Hex heart, Rng *rng)
{
    const unsigned UNFIT = TERRAIN_SOLID | TERRAIN_HARMFUL | TERRAIN_SLOWS;
    for (int radius = OPENING_DISTANCE; radius > 0; radius--) {
        int first = rng_below(rng, DIRECTION_COUNT * radius);
        for (int i = 0; i < DIRECTION_COUNT * radius; i++) {
            Hex hex =
                hex_add(heart, shape_ring_hex(radius, (first + i) % (DIRECTION_COUNT * radius)));
            if (!level_is(&world->level, hex, UNFIT) && !world_is_occupied(world, hex) &&
                sight_between(&world->level.clear, heart, hex)) {
                world_move_actor(world, world_player(world), hex);
                return;
            }
        }
    }
}

/* Leaves one fight on the level, and starts it. Returns the id of the monster at its heart. */
static const char *single_out(Game *game, bool keeper, Rng *rng)
{
    World *world = &game->world;
    Actor heart = *find_heart(world, keeper);
    put_player_near(world, heart.at, rng);
    Turn turn;
    turn_begin(&turn, world, game->tools);
    for (int i = 1; i < world->actor_count; i++) {
        Actor *monster = &world->actors[i];
        if (is_of_encounter(world, &heart, monster)) {
            senses_set_on_player(&turn, monster);
        } else {
            world_lift_actor(world, monster);
            monster->life = 0;
        }
    }
    world_sweep(world);
    return world->content->monsters[heart.def].def.id;
}

/* The kit is of the gift's school, and has the boons that a run would have by that depth. */
Bout dance_bout(const Content *content, int number)
{
    Rng rng = rng_stream((uint64_t)number, 0);
    bool keeper = number % 2 == 1;
    DefId boon = number / 2 % count_gifts(content);
    DefId item = boon - content->counts[DEF_BOON];
    DefId school = item < 0 ? content->boons[boon].school : content->items[item].school;

    Terms terms = PLAIN_TERMS;
    terms.land = rng_below(&rng, content->counts[DEF_STRATUM]);
    const StratumDef *land = &content->strata[terms.land];
    terms.depth =
        keeper ? land->last_depth : rng_between(&rng, land->first_depth, land->last_depth);
    Game *game =
        game_start(content, (uint64_t)number, kit_of_school(content, school, number / 2), terms);
    if (item >= 0) {
        give_item(&game->world, item);
    } else {
        give_boon(&game->world, boon);
    }
    const char *gift = item < 0 ? content->boons[boon].def.id : content->items[item].def.id;
    return (Bout){game, gift, single_out(game, keeper, &rng)};
}
