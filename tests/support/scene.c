#include "support/scene.h"

#include <string.h>

#include "base/buffer.h"
#include "content/load/plan.h"
#include "support/test.h"
#include "world/check.h"

/* Kept here so that they count as reachable until the test's process ends. */
static Content *built_in;
static Content *extended;
static Buffer extension; /* the data that it was loaded with */
static Error load_error;
static Game *current;
static Arena plans;

const Content *scene_content(void)
{
    Error error;
    if (!built_in) {
        built_in = content_load(NULL, 0, &error);
        REQUIRE(built_in, "%s", error.text);
    }
    return built_in;
}

/* The content, but with a first kit that is plain, however the real one is tuned, and no tracks. */
static const Content *without_gear(const Content *content)
{
    Content *bare = arena_new(&plans, 1, sizeof *bare);
    size_t count = (size_t)content->counts[DEF_KIT];
    KitDef *kits =
        memcpy(arena_new(&plans, count, sizeof *kits), content->kits, count * sizeof *kits);
    kits[0].items.count = 0;
    kits[0].perks = (Perks){.stats.values = {[STAT_LIFE] = 23, [STAT_BREATH] = 3, [STAT_BUMP] = 2}};
    *bare = *content;
    bare->kits = kits;
    bare->tracks = NO_DEF;
    return bare;
}

/* As plant_decoys does for a world: past an action's last part is one that nobody would survive. */
static Content *with_decoy_parts(Content *content)
{
    static const Part DOOM = {.area = {SHAPE_DISC, ANCHOR_SELF, SHAPE_MAX_SIZE},
                              .effect_count = 2,
                              .effects = {{EFFECT_PIERCE, .amount = 99}, {.kind = EFFECT_CRUMBLE}}};
    for (int i = 0; content && i < content->action_count; i++) {
        Action *action = (Action *)content->actions[i];
        size_t count = (size_t)action->part_count;
        Part *parts = arena_new(&content->arena, count + 1, sizeof *parts);
        action->parts = memcpy(parts, action->parts, count * sizeof *parts);
        parts[count] = DOOM;
    }
    return content;
}

static Game *start(const Content *content, const char *level)
{
    Plan plan;
    Error error;
    game_free(current);
    arena_free(&plans);
    REQUIRE(plan_read(content, (Source){"scene", level, strlen(level)}, &plans, &plan, &error),
            "%s", error.text);
    current = game_practice(without_gear(content), 1, 0, &plan);
    REQUIRE(world_check(&current->world, &error), "%s", error.text);
    return current;
}

Game *scene(const char *level)
{
    return start(scene_content(), level);
}

Content *scene_load(const char *data)
{
    return content_load(&(Source){"scene.ini", data, strlen(data)}, 1, &load_error);
}

Game *scene_with(const char *data, const char *level)
{
    if (!extended || strcmp(data, buffer_text(&extension)) != 0) {
        content_free(extended);
        extended = with_decoy_parts(scene_load(data));
        REQUIRE(extended, "%s", load_error.text);
        buffer_free(&extension);
        buffer_add_text(&extension, data);
    }
    return start(extended, level);
}

void scene_leave_tracks(Game *game)
{
    Content *content = (Content *)game->world.content;
    content->tracks = content_find(content, DEF_TERRAIN, "tracks");
}

/* Whatever was last there lies past the end of a list. Here that is something which cannot be
 * overlooked, so that a rule which reads one too many fails. */
static void plant_decoys(World *world)
{
    const DefId NOTHING_DEFINED = 1 << 28;
    Hex at = world_player(world)->at;
    if (world->actor_count < ACTOR_MAX) {
        world->actors[world->actor_count] = (Actor){.id = world->next_id,
                                                    .def = NOTHING_DEFINED,
                                                    .at = at,
                                                    .life = 9,
                                                    .awareness = AWARENESS_HUNTING,
                                                    .role = ROLE_KEEPER,
                                                    .now = {.witnessed = true, .handled = true}};
    }
    if (world->item_count < FLOOR_ITEM_MAX) {
        world->items[world->item_count] =
            (FloorItem){{.def = NOTHING_DEFINED, .count = 1}, at, true};
    }
    if (world->hero.item_count < PACK_SIZE) {
        world->hero.pack[world->hero.item_count].def = NOTHING_DEFINED;
    }
    if (world->hero.boon_count < HERO_MAX_BOONS) {
        world->hero.boons[world->hero.boon_count] = NOTHING_DEFINED;
    }
}

void scene_do(Game *game, Command command)
{
    Error error;
    plant_decoys(&game->world);
    Refusal refusal = game_play(game, command);
    REQUIRE(refusal == REFUSAL_NONE, "turn %d: %s", game->world.turn, refusal_words(refusal));
    REQUIRE(world_check(&game->world, &error), "turn %d: %s", game->world.turn, error.text);
}

static Command directed(CommandKind kind, char key)
{
    static const char STEPS[] = "lnbhyu";
    const char *found = key ? strchr(STEPS, key) : NULL;
    REQUIRE(found, "'%c' is not a step", key);
    return (Command){.kind = kind, .direction = (Direction)(found - STEPS)};
}

void scene_play(Game *game, const char *keys)
{
    for (; *keys; keys++) {
        if (*keys == '.') {
            scene_do(game, (Command){.kind = COMMAND_WAIT});
        } else if (*keys == 'g') {
            scene_do(game, (Command){.kind = COMMAND_TAKE});
        } else if (*keys == '>') {
            scene_do(game, (Command){.kind = COMMAND_DESCEND});
        } else if (*keys == 'p') {
            scene_do(game, directed(COMMAND_PUSH, *++keys));
        } else {
            scene_do(game, directed(COMMAND_STEP, *keys));
        }
    }
}

Actor *scene_monster(Game *game, const char *id, int nth)
{
    DefId def = content_find(game->world.content, DEF_MONSTER, id);
    REQUIRE(def != NO_DEF, "there is no monster '%s'", id);
    for (int i = 1; i < game->world.actor_count; i++) {
        if (game->world.actors[i].def == def && nth-- == 0) {
            return &game->world.actors[i];
        }
    }
    return NULL;
}

int scene_slot(const Game *game, const char *id)
{
    DefId def = content_find(game->world.content, DEF_ITEM, id);
    int slot = 0;
    while (slot < game->world.hero.item_count && game->world.hero.pack[slot].def != def) {
        slot++;
    }
    REQUIRE(slot < game->world.hero.item_count, "there is no '%s' in the pack", id);
    return slot;
}

int scene_damage_at(const View *view, Hex hex, int delay)
{
    hex = grid_normalise(&view->grid, hex);
    int damage = 0;
    for (const Mark *mark = view->marks; mark < view->marks + view->mark_count; mark++) {
        if (mark->delay == delay && hex_equal(mark->at, hex)) {
            damage += mark->damage;
        }
    }
    return damage;
}

int scene_wounds(const Actor *actor)
{
    return actor_stat(actor, STAT_LIFE) - actor->life;
}
