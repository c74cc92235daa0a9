#include "support/tactic.h"

#include <string.h>

#include "base/buffer.h"

#define KEYS "lnbhyu."
#define MARGIN "........"

enum {
    MARGIN_HEXES = sizeof MARGIN - 1,
    WAIT = DIRECTION_COUNT,
    PATIENCE = 12, /* turns */
};

static const char DUMMY[] =
    "[monster dummy]\nglyph = D\nlife = 200\nmind = rooted\n"
    "[monster striker]\nglyph = S\nlife = 200\nmind = rooted\nattack hit = lane 1: damage 3\n"
    "[monster gunner]\nglyph = A\nlife = 200\nmind = rooted\nattack shoot = lane 5: damage 2\n"
    "[monster mite]\nglyph = N\nlife = 1\nmind = rooted\n";

static const char *subject;
static Game *game;
static Hex start;

void tactic_subject(const char *id)
{
    subject = id;
}

static void add_floor(Buffer *text, int width)
{
    for (int i = 0; i < MARGIN_HEXES * (width + 1); i++) {
        buffer_add_char(text, i % (width + 1) == width ? '\n' : '.');
    }
}

static Game *begin(const char *level, const char *subject_line)
{
    Buffer text = {0};
    int width = 0;
    while (*level) {
        int length = (int)strcspn(level, "\n");
        bool is_row = !memchr(level, '=', (size_t)length);
        if (is_row && width == 0) {
            width = 2 * MARGIN_HEXES;
            for (int i = 0; i < length; i++) {
                width += level[i] != ' ';
            }
            add_floor(&text, width);
        }
        buffer_printf(&text, is_row ? MARGIN "%.*s" MARGIN "\n" : "%.*s\n", length, level);
        level += length + (level[length] == '\n');
    }
    add_floor(&text, width);
    buffer_add_text(&text, "D = monster dummy hunting\nS = monster striker hunting\n"
                           "A = monster gunner hunting\nN = monster mite hunting\n");
    buffer_add_text(&text, subject_line);
    game = scene_with(DUMMY, buffer_text(&text));
    buffer_free(&text);
    start = tactic_player()->at;
    return game;
}

Game *tactic_scene(const char *level)
{
    const Content *content = scene_content();
    Buffer line = {0};
    if (content_find(content, DEF_MONSTER, subject) != NO_DEF) {
        buffer_printf(&line, "M = monster %s hunting\n", subject);
    } else {
        bool boon = content_find(content, DEF_BOON, subject) != NO_DEF;
        buffer_printf(&line, "%s = %s\n", boon ? "boons" : "carry", subject);
    }
    begin(level, buffer_text(&line));
    buffer_free(&line);
    return game;
}

Game *tactic_without(const char *level)
{
    return begin(level, "");
}

int tactic_play(const char *keys)
{
    int life = tactic_player()->life;
    scene_play(game, keys);
    return life - tactic_player()->life;
}

void tactic_item(CommandKind kind, const char *id, int east)
{
    Hex target = hex_add(tactic_player()->at, (Hex){east, 0});
    scene_do(game, (Command){.kind = kind, .slot = scene_slot(game, id), .target = target});
}

void tactic_await(const char *verb)
{
    for (int turn = 0; strcmp(tactic_declared(), verb) != 0; turn++) {
        REQUIRE(turn < PATIENCE, "the %s never declared '%s'", subject, verb);
        tactic_play(".");
        tactic_player()->life = actor_stat(tactic_player(), STAT_LIFE);
    }
}

/* Tries a key, and then whether the player can stay untouched for the rest of `turns`. */
static bool evades(int key, int turns)
{
    Command command = {.kind = key == WAIT ? COMMAND_WAIT : COMMAND_STEP,
                       .direction = (Direction)(key % DIRECTION_COUNT)};
    if (key != WAIT &&
        world_is_occupied(&game->world, hex_step(tactic_player()->at, command.direction))) {
        return false;
    }
    World *before = memory_new(1, sizeof *before);
    world_copy(before, &game->world);
    char next;
    bool safe = game_play(game, command) == REFUSAL_NONE && game->result.harm == 0 &&
                !game->result.afflicted && (turns == 1 || tactic_can_evade(turns - 1, &next));
    world_copy(&game->world, before);
    world_release(before);
    free(before);
    return safe;
}

const char *tactic_safe_keys(void)
{
    static char keys[sizeof KEYS];
    int count = 0;
    for (int key = 0; key <= WAIT; key++) {
        if (evades(key, 1)) {
            keys[count++] = KEYS[key];
        }
    }
    keys[count] = '\0';
    return keys;
}

bool tactic_can_evade(int turns, char *first)
{
    for (int key = WAIT; key >= 0; key--) {
        if (evades(key, turns)) {
            *first = KEYS[key];
            return true;
        }
    }
    return false;
}

Actor *tactic_player(void)
{
    return world_player(&game->world);
}

static Actor *present(const char *id, int nth)
{
    Actor *actor = scene_monster(game, id, nth);
    REQUIRE(actor, "there is no %s", id);
    return actor;
}

Actor *tactic_foe(void)
{
    return present(subject, 0);
}

Actor *tactic_dummy(int nth)
{
    return present("dummy", nth);
}

Actor *tactic_find(const char *id)
{
    return scene_monster(game, id, 0);
}

const char *tactic_declared(void)
{
    const Actor *foe = tactic_foe();
    int attack = foe->intent.attack;
    return attack == NO_ATTACK ? "" : game->world.content->monsters[foe->def].attacks[attack].verb;
}

int tactic_range(const Actor *actor)
{
    return hex_distance(tactic_player()->at, actor->at);
}

bool tactic_is_at(const Actor *actor, int x, int y)
{
    return hex_equal(actor->at, hex_add(start, (Hex){x, y}));
}

bool tactic_has_terrain(int x, int y, const char *id)
{
    Tile tile = level_tile(&game->world.level, hex_add(start, (Hex){x, y}));
    DefId terrain = content_find(game->world.content, DEF_TERRAIN, id);
    return tile.terrain == terrain || (tile.cloud != NO_CLOUD && tile.cloud == terrain);
}
