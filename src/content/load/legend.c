#include "content/load/legend.h"

#include "content/lexicon.h"
#include "content/names.h"

static const char *const KINDS[] = {
    [PLACE_MONSTER] = "monster", [PLACE_ITEM] = "item",   [PLACE_LOOT] = "loot",
    [PLACE_PRIZE] = "prize",     [PLACE_GROUP] = "group", [PLACE_KEEPER] = "keeper",
    [PLACE_NOTHING] = "terrain",
};

static bool read_ground(Words *words, const Content *content, Legend *legend)
{
    DefId terrain = NO_DEF;
    if (!words_def(words, content, DEF_TERRAIN, &terrain)) {
        return false;
    }
    legend->terrain = (uint8_t)terrain;
    return content->terrain[terrain].lasts == 0 ||
           error_set(words->error, "'%s' is a cloud, and a level file holds only ground",
                     content->terrain[terrain].def.id);
}

static bool read_item(Words *words, const Content *content, Placement *placement)
{
    if (!words_def(words, content, DEF_ITEM, &placement->def)) {
        return false;
    }
    const ItemDef *item = &content->items[placement->def];
    bool single = item_kind_is_worn(item->kind) || item->kind == ITEM_CROWN;
    placement->count = item->count;
    return !words_at_number(words) ||
           words_number(words, "its count", 1, single ? 1 : QUANTITY_MAX, &placement->count);
}

static bool read_facing(Words *words, Legend *legend)
{
    int facing = DIRECTION_E;
    legend->faced = words_choice(words, CHOICES("direction", DIRECTION_NAMES), &facing);
    legend->placement.facing = (Direction)facing;
    return legend->faced;
}

/* They come in any order, each at most once. Only the ground applies to what is not alive. */
static bool read_details(Words *words, const Content *content, Legend *legend)
{
    static const char *const ALL[] = {"asleep",   "watching", "wandering", "hunting",
                                      "guardian", "keeper",   "facing",    "life",
                                      "ready",    "elite",    "on"};
    Placement *placement = &legend->placement;
    bool alive = placement->kind == PLACE_MONSTER || placement->kind == PLACE_GROUP ||
                 placement->kind == PLACE_KEEPER;
    int grounds = 0, facings = 0, states = 0, roles = 0;
    for (words_take(words, ","); !words_are_done(words); words_take(words, ",")) {
        Words start = *words;
        bool read = true;
        int index = 0;
        if (words_take(words, "on")) {
            grounds++;
            read = read_ground(words, content, legend);
        } else if (!alive) {
            read = words_end(words);
        } else if (placement->life == 0 && words_take(words, "life")) {
            read = words_number(words, "its life", 1, 500, &placement->life);
        } else if (!placement->elite && placement->kind == PLACE_MONSTER &&
                   words_take(words, "elite")) {
            placement->elite = true;
            read = words_def(words, content, DEF_MUTATION, &placement->mutation);
        } else if (words_take(words, "ready")) {
            placement->ready = true;
            placement->awareness = AWARENESS_HUNTING;
            states++;
        } else if (words_take(words, "facing")) {
            facings++;
            read = read_facing(words, legend);
        } else if ((index = words_take_any(words, CHOICES("", AWARENESS_NAMES))) >= 0) {
            states++;
            placement->awareness = (Awareness)index;
        } else if ((index = words_take_any(words, CHOICES("", ROLE_NAMES))) >= 0) {
            roles++;
            placement->role = (Role)index;
        } else {
            read = words_unknown(words->word, CHOICES("word", ALL), words->error);
        }
        if (!read || grounds > 1 || facings > 1 || states > 1 || roles > 1) {
            return read && error_set(words->error, "'%s' clashes with an earlier word", start.word);
        }
    }
    return true;
}

static bool check_footing(const Content *content, const Legend *legend, Error *error)
{
    const TerrainDef *ground = &content->terrain[legend->terrain];
    unsigned barred = TERRAIN_SOLID | TERRAIN_CHASM;
    if (legend->placement.kind == PLACE_MONSTER) {
        const Stats *stats = &content->monsters[legend->placement.def].perks.stats;
        barred &= stats_have(stats, TRAIT_FLIES) ? ~(unsigned)TERRAIN_CHASM : ~0U;
        barred &= stats_have(stats, TRAIT_PHASES) ? ~(unsigned)TERRAIN_SOLID : ~0U;
    }
    return !(ground->flags & barred) ||
           error_set(error, "this cannot be placed on '%s'", ground->def.id);
}

bool legend_read(const Content *content, const char *value, Legend *legend, Error *error)
{
    Words words = words_of(value, error);
    int kind = 0;
    if (!words_choice(&words, CHOICES("kind of legend", KINDS), &kind)) {
        return false;
    }
    *legend = (Legend){.known = true, .places = kind != PLACE_NOTHING, .terrain = TERRAIN_ID_FLOOR};
    if (!legend->places) {
        return read_ground(&words, content, legend) && words_end(&words);
    }
    Placement *placement = &legend->placement;
    *placement = (Placement){
        .kind = (PlaceKind)kind,
        .def = NO_DEF,
        .count = 1,
        .awareness = AWARENESS_WATCHING,
        .role = kind == PLACE_KEEPER ? ROLE_KEEPER : ROLE_NONE,
    };
    if ((kind == PLACE_MONSTER && !words_def(&words, content, DEF_MONSTER, &placement->def)) ||
        (kind == PLACE_ITEM && !read_item(&words, content, placement))) {
        return false;
    }
    return read_details(&words, content, legend) && check_footing(content, legend, error);
}
