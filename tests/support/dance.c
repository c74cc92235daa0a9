#include "support/dance.h"

#include "rules/game.h"
#include "rules/turn/play.h"

enum {
    ROOM_RADIUS = 5,
    ROOM_SIDE = 2 * ROOM_RADIUS + 3,
    MOVE_COUNT = 2 * DIRECTION_COUNT + 1,
    FRUITLESS_TURNS =
        2 * DANCE_MAX_KEYS, /* without hurting a foe, after which a cycle is given up */
    LONGEST_FIGHT = 150,
};

typedef struct {
    Game *game;
    World after[DANCE_MAX_KEYS + 1]; /* each prefix of the cycle */
    World fight;
    int moves[DANCE_MAX_KEYS];
    Dances found;
} Search;

bool dance_group_counts(const GroupDef *group)
{
    return group->rarity.weight > 0 && group->rarity.last_depth > 1;
}

/* The group comes in from the east, three to five hexes off. Those that need water are given a hex
 * of it. */
static void place_group(World *world, const GroupDef *group, Rng *rng)
{
    Hex centre = world_player(world)->at;
    for (int entry = 0; entry < group->monsters.count; entry++) {
        Quantity quantity = group->monsters.entries[entry];
        for (int placed = 0; placed < quantity.count;) {
            HexList arc;
            shape_arc(DIRECTION_E, rng_between(rng, 3, ROOM_RADIUS), &arc);
            Hex at = hex_add(centre, arc.hexes[rng_below(rng, arc.count)]);
            Actor *monster = world_add_monster(world, quantity.def, at);
            if (monster) {
                monster->awareness = AWARENESS_WATCHING;
                monster->facing = hex_direction(hex_subtract(centre, at));
                level_set_terrain(&world->level, at,
                                  actor_has(monster, TRAIT_AQUATIC) ? TERRAIN_ID_WATER
                                                                    : TERRAIN_ID_FLOOR);
                placed++;
            }
        }
    }
}

static Game *set_scene(const Content *content, Bout bout)
{
    Game *game = game_new(content, 0, bout.kit);
    World *world = &game->world;
    Hex centre = {ROOM_SIDE / 2, ROOM_SIDE / 2};
    HexList room;
    shape_disc(ROOM_RADIUS, &room);
    world_clear_level(world, (Grid){ROOM_SIDE, ROOM_SIDE, OUTLINE_DIAMOND});
    for (int i = 0; i < room.count; i++) {
        level_set_terrain(&world->level, hex_add(centre, room.hexes[i]), TERRAIN_ID_FLOOR);
    }
    world_place_player(world, centre);
    Rng rng = rng_stream((uint64_t)bout.start, 0);
    place_group(world, &content->groups[bout.group], &rng);
    return game;
}

/* The six steps, a wait, and the six pushes. */
static Command command_of(int move)
{
    CommandKind kind = move < DIRECTION_COUNT    ? COMMAND_STEP
                       : move == DIRECTION_COUNT ? COMMAND_WAIT
                                                 : COMMAND_PUSH;
    return (Command){.kind = kind,
                     .direction = (Direction)(move % (DIRECTION_COUNT + 1) % DIRECTION_COUNT)};
}

static int keys_of(int move)
{
    return command_of(move).kind == COMMAND_PUSH ? 2 : 1;
}

/* A refused key does nothing, as at the keyboard. */
static Preview press(Search *search, World *world, int move)
{
    Turn turn;
    Command command = command_of(move);
    turn_begin(&turn, world, search->game->tools);
    if (play_check(&turn, command) == REFUSAL_NONE) {
        play_act(&turn, command);
        play_land(&turn, command);
        play_answer(&turn, command);
    }
    return turn.result;
}

/* Plays a cycle on from the end of its first round. */
static bool wins(Search *search, int length)
{
    World *world = &search->fight;
    world_copy(world, &search->after[length]);
    int fruitless = 0;
    for (int key = 0; world->actor_count > 1; key++) {
        Preview result = press(search, world, search->moves[key % length]);
        fruitless = result.dealt > 0 ? 0 : fruitless + 1;
        if (result.harm > 0 || result.fatal || fruitless > FRUITLESS_TURNS || key > LONGEST_FIGHT) {
            return false;
        }
    }
    return true;
}

static void spell(const Search *search, int length, char keys[])
{
    for (int i = 0; i < length; i++) {
        Command command = command_of(search->moves[i]);
        if (command.kind == COMMAND_PUSH) {
            *keys++ = 'p';
        }
        *keys++ = "lnbhyu."[command.kind == COMMAND_WAIT ? DIRECTION_COUNT : command.direction];
    }
    *keys = '\0';
}

static void try_cycle(Search *search, int length)
{
    search->found.cycles++;
    if (wins(search, length)) {
        search->found.wins++;
        spell(search, length, search->found.keys);
    }
}

/* A prefix that is harmed rules out every cycle that begins with it. */
static void extend(Search *search, int length, int keys)
{
    for (int move = 0; move < MOVE_COUNT && keys_of(move) <= keys; move++) {
        search->moves[length] = move;
        world_copy(&search->after[length + 1], &search->after[length]);
        if (press(search, &search->after[length + 1], move).harm == 0) {
            try_cycle(search, length + 1);
            extend(search, length + 1, keys - keys_of(move));
        }
    }
}

Dances dance_search(const Content *content, Bout bout, int keys)
{
    Search *search = memory_new(1, sizeof *search);
    search->game = set_scene(content, bout);
    world_copy(&search->after[0], &search->game->world);
    extend(search, 0, keys);
    Dances found = search->found;
    game_free(search->game);
    for (int length = 0; length <= DANCE_MAX_KEYS; length++) {
        world_release(&search->after[length]);
    }
    world_release(&search->fight);
    free(search);
    return found;
}
