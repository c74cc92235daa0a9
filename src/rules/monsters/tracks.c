#include "rules/monsters/tracks.h"

static void lay(Turn *turn, Hex hex, DefId cloud)
{
    turn_set_cloud(turn, hex, cloud, turn->world->content->terrain[cloud].lasts);
}

/* Tracks take the place of a harmless cloud, but hide nothing that matters more than they do. */
static void tread(Turn *turn, Hex hex)
{
    DefId tracks = turn->world->content->tracks;
    if (level_is(turn->level, hex, TERRAIN_FIXED | TERRAIN_HARMFUL)) {
        return;
    }
    if (level_tile(turn->level, hex).cloud == tracks) {
        lay(turn, hex, turn->world->content->grasping);
        turn_tell(turn, (Event){.kind = EVENT_GRASPING, .at = hex, .text = "you lingered"});
    } else {
        lay(turn, hex, tracks);
    }
}

void tracks_leave(Turn *turn, bool hunted)
{
    Hero *hero = &turn->world->hero;
    hunted = hunted && turn->world->content->tracks != NO_DEF;
    bool stays = hex_equal(turn->player->at, turn->player_start);
    hero->stood = hunted && stays ? (hero->stood + 1) % TRACKS_PATIENCE : 0;
    if (hunted && hero->stood == 0) {
        tread(turn, turn->player_start);
    }
}
