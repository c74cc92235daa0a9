#include "support/props.h"

#include <string.h>

#include "base/buffer.h"
#include "support/test.h"

static const char *const DATA[] = {
    MONSTER("post", "life = 50\nmind = rooted"),
    MONSTER("anvil", "life = 50\nmind = rooted\ntraits = heavy\narmour = 1\nblock = 2"),
    MONSTER("gnat", "life = 1\nmind = rooted"),
    MONSTER("thug", "life = 50\ntraits = hands\nattack hit = lane 1: damage 3 / self: advance 1"),
    MONSTER("fox", "life = 50\ntraits = cunning\nattack nip = lane 1: damage 1"),
    MONSTER("sweeper", "life = 50\nattack sweep = arc 1: damage 2"),
    MONSTER("gunner", "life = 50\nmind = rooted\nattack shoot = lane 6: damage 4"),
    MONSTER("lamp", "life = 50\nmind = rooted\nattack sear = beam 7: damage 1"),
    MONSTER("bull", "life = 50\nattack gore = lane 4: damage 1, shove 1 / self: charge 4"),
    MONSTER("witch",
            "life = 50\nmind = rooted\nattack curse = range 3, follows / target: damage 2"),
    MONSTER("mortar", "life = 50\nmind = rooted\n"
                      "attack shell = range 6, fuse 2, cooldown 9 / disc 1: damage 5"),
    MONSTER("queen", "life = 50\nmind = rooted\nattack spawn = own ring 1: summon gnat 1"),
    MONSTER("stinker", "life = 50\nmind = rooted\non turn stink = own ring 1: damage 1"),
    MONSTER("stomper", "life = 50\non step stomp = own ring 1: damage 1"),
    MONSTER("sniper", "life = 50\nmind = shooter\nkeep = 4\nattack shoot = lane 6: damage 1"),
    MONSTER("squire", "life = 50\nmind = escort\nattack hit = lane 1: damage 1"),
    MONSTER("craven",
            "life = 50\nmind = coward\nkeep = 3\nattack curse = range 3 / target: damage 1"),
    MONSTER("dragon",
            "life = 50\nmind = rooted\nattack roast = fuse 2, cooldown 9 / lane 4: damage 5"),
    MONSTER("ghost", "life = 50\ntraits = phases"),
    MONSTER("fisher", "life = 50\nmind = rooted\nattack reel = lane 3: pull 2"),
    MONSTER("bellows", "life = 50\nmind = rooted\nattack blow = lane 6: shove 1"),
    MONSTER("miller", "life = 50\nmind = rooted\nattack crank = own ring 2: rotate 1"),
    MONSTER("miser", "life = 1\nmind = rooted\ndrops = stone"),
    ITEM("knifer", "weapon", "on circle stab = if unaware / target: damage 1"),
    ITEM("barb", "charm", "on strike tear = target: damage 2"),
    ITEM("spur", "charm", "on dodge trip = cost 1 / target foes: stunned 2"),
    ITEM("funnel", "charm", "blast = 1"),
    ITEM("keg", "missile", "throw blast = range 5, fuse 2 / disc 1: damage 3"),
    ITEM("lullaby", "scroll", "use read = own disc 3 foes: sleep"),
    ITEM("mower", "weapon", "on bump mow = arc 1: damage 3"),
    ITEM("lunger", "weapon", "on lunge jab = cost 1 / target: damage 4"),
    ITEM("circler", "weapon", "on circle cut = cost 1 / target: damage 4"),
    ITEM("lasher", "weapon", "on retreat lash = cost 1 / target: damage 4"),
    ITEM("lid", "shield", "block = 2"),
    ITEM("padding", "armour", "life = 5"),
    ITEM("stone", "missile", "lands = yes\nthrow pelt = range 5 / target: damage 3"),
    ITEM("torch", "missile", "throw burn = range 5 / target: lay fire"),
    ITEM("whirl", "scroll", "use read = own ring 1: rotate 1"),
};

static const char LEGEND[] = "P = monster post hunting\n"
                             "A = monster anvil hunting\n"
                             "N = monster gnat hunting\n"
                             "T = monster thug hunting\n"
                             "S = monster sweeper hunting\n"
                             "G = monster gunner hunting\n"
                             "L = monster lamp hunting\n"
                             "B = monster bull hunting\n"
                             "W = monster witch hunting\n"
                             "M = monster mortar hunting\n"
                             "Q = monster queen hunting\n"
                             "K = monster stinker hunting\n";

Game *stage(const char *level)
{
    return stage_with("", level);
}

Game *stage_with(const char *more, const char *level)
{
    Buffer data = {0};
    Buffer text = {0};
    for (int i = 0; i < COUNT_OF(DATA); i++) {
        buffer_add_text(&data, DATA[i]);
    }
    buffer_add_text(&data, more);
    buffer_printf(&text, "%s%s", LEGEND, level);
    Game *game = scene_with(buffer_text(&data), buffer_text(&text));
    buffer_free(&data);
    buffer_free(&text);
    return game;
}

Actor *stage_foe(Game *game, int nth)
{
    REQUIRE(nth + 1 < game->world.actor_count, "there is no monster number %d", nth);
    return &game->world.actors[nth + 1];
}

bool stands_at(const Actor *actor, int x, int y)
{
    return hex_equal(actor->at, (Hex){x, y});
}

bool aims_at_you(const Game *game, const Foe *foe)
{
    const Threat *threat = view_threat_of(&game->view, foe->actor.id, NULL);
    return threat && threat->aims_at_you;
}

bool was_told(const Game *game, const char *sentence)
{
    for (int i = 0; i < game->view.events.count; i++) {
        char words[MESSAGE_SIZE];
        event_words(&game->view.events.list[i], words, sizeof words);
        if (strcmp(words, sentence) == 0) {
            return true;
        }
    }
    return false;
}

int times_told(const Game *game, EventKind kind)
{
    int count = 0;
    for (int i = 0; i < game->view.events.count; i++) {
        count += game->view.events.list[i].kind == kind;
    }
    return count;
}

Actor *stage_player(Game *game)
{
    return world_player(&game->world);
}

void stage_use(Game *game, const char *item)
{
    scene_do(game, (Command){.kind = COMMAND_USE, .slot = scene_slot(game, item)});
}

void stage_throw(Game *game, const char *item, int x, int y)
{
    scene_do(game,
             (Command){.kind = COMMAND_THROW, .slot = scene_slot(game, item), .target = {x, y}});
}

bool has_terrain(const Game *game, int x, int y, const char *id)
{
    Tile tile = level_tile(&game->world.level, (Hex){x, y});
    DefId terrain = content_find(game->world.content, DEF_TERRAIN, id);
    return tile.terrain == terrain || (tile.cloud != NO_CLOUD && tile.cloud == terrain);
}
