#include "rules/monsters/tracks.h"

#include <string.h>

#include "rules/combat/terrain.h"

static void lay(Turn *turn, Hex hex, DefId cloud)
{
    turn_set_cloud(turn, hex, cloud, turn->world->content->terrain[cloud].lasts);
}

static void wake_the_dead(Turn *turn, Hex hex, const char *where)
{
    lay(turn, hex, turn->world->content->grasping);
    turn_tell(turn, (Event){.kind = EVENT_GRASPING, .at = hex, .text = where});
}

/* Tracks take the place of a harmless cloud, but hide nothing that matters more than they do. */
static void tread(Turn *turn, Hex hex)
{
    DefId tracks = turn->world->content->tracks;
    if (level_is(turn->level, hex, TERRAIN_FIXED | TERRAIN_HARMFUL)) {
        return;
    }
    if (level_tile(turn->level, hex).cloud == tracks) {
        wake_the_dead(turn, hex, "you lingered");
    } else {
        lay(turn, hex, tracks);
    }
}

/* How Hero.acts remembers an act: by its kind, and its direction if it has one. Never 0. */
static uint8_t act_code(Command command)
{
    Direction direction = command_is_directed(command.kind) ? command.direction : DIRECTION_E;
    return (uint8_t)(1 + DIRECTION_COUNT * command.kind + direction);
}

/* The act that would go on with a round that has just been danced twice, or 0. */
static uint8_t next_of_round(const uint8_t acts[TRACKS_MEMORY])
{
    for (int length = 1; 2 * length <= TRACKS_MEMORY; length++) {
        int span = int_max(2 * length, TRACKS_SHORTEST_DANCE);
        if (acts[span - 1] != 0 && memcmp(acts, acts + length, (size_t)(span - length)) == 0) {
            return acts[length - 1];
        }
    }
    return 0;
}

/* Where an act would leave the player, as things stand. */
static Hex hex_after(const Turn *turn, uint8_t act)
{
    for (Direction direction = DIRECTION_E; direction <= DIRECTION_NE; direction++) {
        Hex hex = level_step(turn->level, turn->player->at, direction);
        if (act == act_code((Command){.kind = COMMAND_STEP, .direction = direction}) &&
            !world_is_occupied(turn->world, hex)) {
            return hex;
        }
    }
    return turn->player->at;
}

static void listen_for_a_round(Turn *turn, Command command)
{
    uint8_t *acts = turn->world->hero.acts;
    memmove(acts + 1, acts, TRACKS_MEMORY - 1);
    acts[0] = act_code(command);
    uint8_t next = next_of_round(acts);
    if (next == 0) {
        return;
    }
    Hex hex = hex_after(turn, next);
    if (!level_is(turn->level, hex, TERRAIN_FIXED) &&
        !terrain_harms(turn->level, turn->player, hex)) {
        wake_the_dead(turn, hex, "the same steps would take you again");
    }
}

void tracks_leave(Turn *turn, Command command, bool hunted)
{
    Hero *hero = &turn->world->hero;
    hunted = hunted && turn->world->content->tracks != NO_DEF;
    bool stays = hex_equal(turn->player->at, turn->player_start);
    hero->stood = hunted && stays ? (hero->stood + 1) % TRACKS_PATIENCE : 0;
    if (!hunted) {
        return;
    }
    if (hero->stood == 0) {
        tread(turn, turn->player_start);
    }
    listen_for_a_round(turn, command);
}
