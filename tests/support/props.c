#include "support/props.h"

#include <string.h>

#include "base/buffer.h"
#include "base/text.h"
#include "rules/combat/threat.h"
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

/* The last definition of `data` is given more lines, and the level a heading. */
static Game *stage_extended(const char *data, const char *lines, const char *heading,
                            const char *level)
{
    char whole_data[1024];
    char whole_level[2048];
    text_format(whole_data, sizeof whole_data, "%s%s\n", data, lines);
    text_format(whole_level, sizeof whole_level, "%s%s", heading, level);
    return stage_with(whole_data, whole_level);
}

Game *stage_wearing(const char *lines, const char *level)
{
    return stage_extended(ITEM("ring", "charm", ""), lines, "carry = ring, stone 2\n", level);
}

Game *stage_imp(const char *lines, const char *level)
{
    return stage_extended(MONSTER("imp", "life = 9"), lines, "I = monster imp hunting\n", level);
}

Game *stage_reading(const char *action, const char *level)
{
    Game *game =
        stage_extended(ITEM("page", "scroll", "") "use read = ", action, "carry = page 9\n", level);
    stage_use(game, "page");
    return game;
}

Turn stage_turn(Game *game)
{
    Turn turn;
    turn_begin(&turn, &game->world, game->tools);
    threat_survey(&turn);
    return turn;
}

void stage_look(Game *game)
{
    Error error;
    REQUIRE(game_resume(game, &error), "%s", error.text);
}

void stage_cloud(Game *game, int x, int y, const char *id, int turns)
{
    DefId cloud = content_find(game->world.content, DEF_TERRAIN, id);
    REQUIRE(cloud != NO_DEF, "there is no cloud '%s'", id);
    level_set_cloud(&game->world.level, (Hex){x, y}, cloud, turns);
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

const Event *event_told(const Game *game, EventKind kind, int nth)
{
    REQUIRE(nth < times_told(game, kind), "too few events are '%s'", EVENT_NAMES[kind]);
    const Event *event = game->view.events.list;
    while (event->kind != kind || nth-- > 0) {
        event++;
    }
    return event;
}

const Warning *warning_given(const Game *game, WarningKind kind)
{
    for (int i = 0; i < game->result.warning_count; i++) {
        if (game->result.warnings[i].kind == kind) {
            return &game->result.warnings[i];
        }
    }
    return NULL;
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
