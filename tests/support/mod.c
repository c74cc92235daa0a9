#include "support/mod.h"

#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "content/load/plan.h"
#include "content/names.h"
#include "rules/run/wave.h"
#include "support/match.h"

#define DATA_NAME "m.ini"

enum {
    STREAM_OF_MOD = 2000,
    MOST_DRAFTS = 200,
    MONSTERS = 4,
    GROUNDS = 3,
    TERRAINS = GROUNDS + 1, /* the last is a cloud */
    SIDE = 15,
    TURNS = 30,
    USUAL_MOST = 4, /* of an amount, so that a game lasts long enough to meet its mod */
};

typedef struct {
    Rng rng;
    Buffer *out;
} Author;

#define SAY(author, ...) buffer_printf((author)->out, __VA_ARGS__)
#define ANY(author, names) (names)[rng_below(&(author)->rng, COUNT_OF(names))]

static bool chance(Author *author, int percent)
{
    return rng_percent(&author->rng, percent);
}

static int between(Author *author, int low, int high)
{
    return rng_between(&author->rng, low, high);
}

static void write_terrain_id(Author *author)
{
    static const char *const BUILT_IN[] = {"fire", "smoke", "water", "chasm", "wall", "floor"};
    if (chance(author, 50)) {
        SAY(author, " t%d", between(author, 0, TERRAINS - 1));
    } else {
        SAY(author, " %s", ANY(author, BUILT_IN));
    }
}

/* Wounds come up more often than their share, as they are what a preview counts. */
static const EffectInfo *pick_effect(Author *author, bool on_self)
{
    bool wounding = chance(author, on_self ? 5 : 35);
    for (;;) {
        const EffectInfo *info = &ANY(author, EFFECTS);
        info = chance(author, 15) ? &EFFECTS[EFFECT_STATUS] : info;
        bool ends_play = info == &EFFECTS[EFFECT_PERISH] && chance(author, 85);
        if ((on_self || info->scope != SCOPE_ACTOR) && (!wounding || info->harm == WOUNDS) &&
            !ends_play) {
            return info;
        }
    }
}

static void write_effect(Author *author, bool on_self)
{
    const EffectInfo *info = pick_effect(author, on_self);
    SAY(author, " %s", info->name ? info->name : ANY(author, STATUS_NAMES));
    if (info->subject == SUBJECT_STAT) {
        SAY(author, " %s", ANY(author, STAT_NAMES));
    } else if (info->subject == SUBJECT_TERRAIN) {
        write_terrain_id(author);
    } else if (info->subject == SUBJECT_MONSTER) {
        SAY(author, " m%d", between(author, 0, MONSTERS - 1));
    }
    if (info->high != 0) {
        SAY(author, " %d",
            between(author, info->low, int_clamp(USUAL_MOST, info->low, info->high)));
    }
}

/* Returns whether it is the actor's own hex. */
static bool write_area(Author *author)
{
    static const char *const SIDES[] = {"left", "right", "back", "back left", "back right"};
    static const char *const WHOM[] = {" foes", " allies"};
    Shape shape = chance(author, 30) ? SHAPE_HEX : (Shape)between(author, 0, SHAPE_COUNT - 1);
    bool on_self = shape == SHAPE_HEX && chance(author, 50);
    if (shape == SHAPE_RING || shape == SHAPE_DISC) {
        SAY(author, "%s", chance(author, 50) ? " own" : "");
    } else if (shape != SHAPE_HEX) {
        SAY(author, "%s", chance(author, 20) ? " far" : "");
        if (chance(author, 20)) {
            SAY(author, " %s", ANY(author, SIDES));
        }
    }
    SAY(author, " %s", on_self ? "self" : SHAPE_NAMES[shape]);
    if (shape != SHAPE_HEX) {
        int longest = shape == SHAPE_LANE || shape == SHAPE_BEAM ? LANE_MAX_LENGTH : SHAPE_MAX_SIZE;
        SAY(author, " %d", between(author, 1, chance(author, 25) ? longest : 2));
    }
    SAY(author, "%s:", chance(author, 15) ? ANY(author, WHOM) : "");
    return on_self;
}

static void write_options(Author *author, Trigger trigger)
{
    bool attack = trigger == TRIGGER_ATTACK;
    bool shot = trigger == TRIGGER_THROW || trigger == TRIGGER_FIRE;
    bool ranged = shot || (attack && chance(author, 35));
    bool fused = chance(author, 12);
    SAY(author, " if %s",
        CONDITION_NAMES[chance(author, 25) ? between(author, 0, CONDITION_COUNT - 1) : 0]);
    if (ranged) {
        SAY(author, " range %d", between(author, 1, SHAPE_MAX_SIZE));
        SAY(author, "%s", fused || !chance(author, 30) ? "" : shot ? " lobbed" : " follows");
    }
    if (trigger == TRIGGER_TURN && chance(author, 40)) {
        SAY(author, "%s", chance(author, 50) ? " sweeps" : " beat 1");
    }
    if (attack && chance(author, 20)) {
        SAY(author, " phase %d", between(author, 1, 2));
    }
    if (fused) {
        SAY(author, " fuse %d", between(author, 1, 3));
    }
    if ((attack || (TRIGGERS[trigger].owners & FOR_PLAYER)) && chance(author, 50)) {
        SAY(author, " cooldown %d", between(author, 1, 4));
    } else if (!attack && chance(author, 15)) {
        SAY(author, " cost 1");
    }
}

static void write_action(Author *author, Trigger trigger, int nth)
{
    SAY(author, "%s%s act%c =", TRIGGERS[trigger].sort == SORT_CHOSEN ? "" : "on ",
        TRIGGERS[trigger].name, 'a' + nth);
    write_options(author, trigger);
    for (int parts = between(author, 1, 2); parts > 0; parts--) {
        SAY(author, " /");
        bool on_self = write_area(author);
        write_effect(author, on_self);
        while (chance(author, 25)) {
            SAY(author, ",");
            write_effect(author, on_self);
        }
    }
    SAY(author, "\n");
}

static void write_reactions(Author *author, Owners owner, int most)
{
    for (int left = between(author, 0, most); left > 0;) {
        Trigger trigger = (Trigger)between(author, 0, TRIGGER_COUNT - 1);
        if ((TRIGGERS[trigger].owners & owner) && TRIGGERS[trigger].sort != SORT_CHOSEN) {
            write_action(author, trigger, left--);
        }
    }
}

static void write_list(Author *author, const char *key, const char *const names[], int count,
                       int percent)
{
    const char *lead = key;
    for (int i = 0; i < count; i++) {
        if (chance(author, percent)) {
            SAY(author, "%s %s", lead, names[i]);
            lead = ",";
        }
    }
    SAY(author, "%s", lead == key ? "" : "\n");
}

static void write_perks(Author *author, Owners owner)
{
    for (Stat stat = 0; stat < STAT_COUNT; stat++) {
        if (stat != STAT_LIFE && chance(author, 6)) {
            SAY(author, "%s = %d\n", STAT_NAMES[stat], between(author, 1, 2));
        }
    }
    write_list(author, "traits =", TRAIT_NAMES, TRAIT_COUNT, owner == FOR_PLAYER ? 2 : 8);
    write_reactions(author, owner, 2);
}

static void write_terrain(Author *author, int nth)
{
    static const char *const CHANGES[] = {"opens", "shuts", "burns", "trodden"};
    bool cloud = nth == GROUNDS;
    SAY(author, "[terrain t%d]\nglyph = %c\n", nth, 'W' + nth);
    if (cloud) {
        SAY(author, "lasts = %d\n", between(author, 1, 8));
    } else if (chance(author, 30)) {
        SAY(author, "%s =", ANY(author, CHANGES));
        write_terrain_id(author);
        SAY(author, "\n");
    }
    write_list(author, "flags =", TERRAIN_FLAG_NAMES, TERRAIN_FLAG_COUNT, 12);
    write_reactions(author, FOR_TERRAIN, 1);
}

static void write_monster(Author *author, int nth)
{
    SAY(author, "[monster m%d]\nglyph = m\nlife = %d\n", nth, between(author, 1, 16));
    SAY(author, "mind = %s\n", ANY(author, MIND_NAMES));
    SAY(author, "phases = %d\n", between(author, 1, 3));
    SAY(author, "unique = %s\n", chance(author, 15) ? "yes" : "no");
    SAY(author, "keep = %d\n", between(author, 1, 5));
    write_perks(author, FOR_MONSTERS);
    for (int attacks = between(author, 1, 3); attacks > 0; attacks--) {
        write_action(author, TRIGGER_ATTACK, attacks);
    }
}

static void write_hero(Author *author)
{
    SAY(author, "[item blade]\nkind = weapon\n");
    write_perks(author, FOR_PLAYER);
    SAY(author, "[item dram]\nkind = flask\n");
    write_action(author, TRIGGER_USE, 0);
    SAY(author, "[item dart]\nkind = missile\nlands = %s\n", chance(author, 50) ? "yes" : "no");
    write_action(author, TRIGGER_THROW, 0);
    SAY(author, "[item rod]\nkind = wand\n");
    write_action(author, TRIGGER_FIRE, 0);
    SAY(author, "[boon gift]\n");
    write_perks(author, FOR_PLAYER);
    SAY(author, "[kit tester]\nlife = %d\nbreath = 3\n", between(author, 30, 200));
    SAY(author, "items = blade, dram 9, dart 9, rod 9\n");
}

static void write_omen(Author *author)
{
    SAY(author, "[item urn]\nkind = goods\n");
    write_action(author, TRIGGER_TAKE, 0);
    SAY(author, "[omen doom]\ndarkness = %d\n", between(author, 0, 5));
    SAY(author, "foe_armour = %d\n", between(author, 0, 1));
    SAY(author, "pace = %d\n", between(author, 1, 3));
    write_reactions(author, FOR_CREATURES, 3);
    if (chance(author, 50)) {
        write_action(author, TRIGGER_WAVE, 0);
    }
}

static void write_data(Author *author)
{
    buffer_cut(author->out, 0);
    for (int i = 0; i < TERRAINS; i++) {
        write_terrain(author, i);
    }
    for (int i = 0; i < MONSTERS; i++) {
        write_monster(author, i);
    }
    SAY(author, "[mutation warped]\n");
    write_perks(author, FOR_MONSTERS);
    write_hero(author);
    write_omen(author);
}

/* Makes a comment of the line that an error blames. False if that cannot mend it. */
static bool strike_out(Buffer *data, const Error *error)
{
    const char *blamed = strstr(error->text, DATA_NAME ":");
    char *line = data->bytes;
    for (long number = blamed ? strtol(blamed + sizeof DATA_NAME, NULL, 10) : 0; number > 1;
         number--) {
        line = strchr(line, '\n') + 1;
    }
    bool mendable = *line != '[' && *line != ';';
    *line = ';';
    return mendable;
}

static Content *load_data(Author *author, Error *error)
{
    write_data(author);
    for (int draft = 0; draft < MOST_DRAFTS; draft++) {
        Buffer *data = author->out;
        Content *content = content_load(&(Source){DATA_NAME, data->bytes, data->length}, 1, error);
        if (content) {
            return content;
        }
        if (!strike_out(data, error)) {
            write_data(author);
        }
    }
    return NULL;
}

static const char *any_id(Author *author, const Content *content, DefKind kind)
{
    return content_def(content, kind, between(author, 0, content->counts[kind] - 1))->id;
}

/* The digits are monsters, the mod's and built-in ones, and the first letters built-in ground. */
static void write_legends(Author *author, const Content *content)
{
    for (int i = 0; i < MONSTERS + 2; i++) {
        char own[8];
        text_format(own, sizeof own, "m%d", i);
        SAY(author, "%d = monster %s", i,
            i < MONSTERS ? own : any_id(author, content, DEF_MONSTER));
        SAY(author, " %s\n", chance(author, 60) ? "hunting" : ANY(author, AWARENESS_NAMES));
    }
    for (char glyph = 'a'; glyph <= 'c';) {
        const TerrainDef *ground =
            &content->terrain[between(author, 0, content->counts[DEF_TERRAIN] - 1)];
        if (ground->lasts == 0) {
            SAY(author, "%c = terrain %s\n", glyph++, ground->def.id);
        }
    }
    SAY(author, "boons = gift, %s\n",
        content->boons[between(author, 0, content->counts[DEF_BOON] - 2)].def.id);
}

/* Walls and doors are thick enough that much is out of sight. */
static void write_level(Author *author, const Content *content)
{
    static const char *const WRAPS[] = {"no", "no", "yes", "both"};
    static const char TERRAIN[] = "######++aabbccWXY";
    SAY(author, "wrap = %s\n", ANY(author, WRAPS));
    write_legends(author, content);
    int clutter = between(author, 5, 30);
    for (int i = 0; i < SIDE * SIDE; i++) {
        int glyph = chance(author, clutter) ? TERRAIN[between(author, 0, sizeof TERRAIN - 2)]
                    : chance(author, 5)     ? '0' + between(author, 0, MONSTERS + 1)
                                            : '.';
        SAY(author, "%*s%c%c", i % SIDE == 0 ? SIDE - i / SIDE : 0, "",
            i == SIDE * SIDE / 2 ? '@' : glyph, i % SIDE == SIDE - 1 ? '\n' : ' ');
    }
}

bool mod_make(RandomMod *mod, uint64_t seed, Error *error)
{
    *mod = (RandomMod){0};
    Author author = {rng_stream(seed, STREAM_OF_MOD), &mod->data};
    mod->content = load_data(&author, error);
    if (!mod->content) {
        return false;
    }
    author.out = &mod->level;
    write_level(&author, mod->content);
    Plan plan;
    Source source = {"a.level", mod->level.bytes, mod->level.length};
    if (!plan_read(mod->content, source, &mod->arena, &plan, error)) {
        return false;
    }
    mod->game =
        game_practice(mod->content, seed, content_find(mod->content, DEF_KIT, "tester"), &plan);
    World *world = &mod->game->world;
    if (world->actor_count > 1) {
        DefId mutation = between(&author, 0, mod->content->counts[DEF_MUTATION] - 1);
        world_mutate(world, &world->actors[1],
                     seed % 2 ? mutation : content_find(mod->content, DEF_MUTATION, "warped"));
    }
    if (seed % 3 == 0) {
        world_add_item(world, (Item){content_find(mod->content, DEF_ITEM, "urn"), .count = 1},
                       world->arrival);
        world->place.omen = content_find(mod->content, DEF_OMEN, "doom");
        wave_arrive(world);
    }
    return game_resume(mod->game, error);
}

bool mod_play(RandomMod *mod, Honesty *total, Error *error)
{
    Honesty honesty = honesty_start(mod->content);
    uint64_t seed = mod->game->world.seed;
    MatchSetup setup = {.seed = seed, .last_turn = TURNS, .honesty = &honesty};
    setup.random_commands = seed % 4 == 0 ? 0 : 2 * TURNS;
    Match match;
    bool honest = match_continue(mod->game, setup, &match, error);
    total->tried += honesty.tried;
    total->unsure += honesty.unsure;
    total->harmful += honesty.harmful;
    honesty_release(&honesty);
    return honest;
}

void mod_release(RandomMod *mod)
{
    game_free(mod->game);
    arena_free(&mod->arena);
    content_free(mod->content);
    buffer_free(&mod->data);
    buffer_free(&mod->level);
}
