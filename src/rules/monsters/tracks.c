#include "rules/monsters/tracks.h"

/* Tracks take the place of a harmless cloud, but hide nothing that matters more than they do. */
static void tread(Turn *turn, Hex hex)
{
    const Content *content = turn->world->content;
    Tile tile = level_tile(turn->level, hex);
    const unsigned MATTERS =
        TERRAIN_SOLID | TERRAIN_CHASM | TERRAIN_EXIT | TERRAIN_SHRINE | TERRAIN_HARMFUL;
    if (tile.flags & MATTERS) {
        return;
    }
    if (tile.cloud == content->tracks) {
        turn_set_cloud(turn, hex, content->grasping, content->terrain[content->grasping].lasts);
        turn_tell(turn, (Event){.kind = EVENT_GRASPING, .at = hex});
    } else {
        turn_set_cloud(turn, hex, content->tracks, content->terrain[content->tracks].lasts);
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
