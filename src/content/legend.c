#include "content/legend.h"

#include "content/names.h"
#include "content/words.h"

enum {
    JUST_TERRAIN = PLACE_KEEPER + 1
};

static const char *const KINDS[] = {
    [PLACE_MONSTER] = "monster", [PLACE_ITEM] = "item",   [PLACE_LOOT] = "loot",
    [PLACE_PRIZE] = "prize",     [PLACE_GROUP] = "group", [PLACE_KEEPER] = "keeper",
    [JUST_TERRAIN] = "terrain",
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

/* One of the words that may follow a monster, a group or the keeper. */
static bool read_bearing(Words *words, Legend *legend)
{
    static const char *const ALL[] = {"asleep",   "watching", "wandering", "hunting",
                                      "guardian", "keeper",   "facing",    "on"};
    Placement *placement = &legend->placement;
    int index = words_take_any(words, CHOICES("awareness", AWARENESS_NAMES));
    if (index >= 0) {
        placement->awareness = (Awareness)index;
        return true;
    }
    index = words_take_any(words, CHOICES("role", ROLE_NAMES));
    if (index >= 0) {
        placement->role = (Role)index;
        return true;
    }
    if (!words_take(words, "facing")) {
        return words_unknown(words->word, CHOICES("word", ALL), words->error);
    }
    legend->faced = words_choice(words, CHOICES("direction", DIRECTION_NAMES), &index);
    placement->facing = legend->faced ? (Direction)index : DIRECTION_E;
    return legend->faced;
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
    *legend = (Legend){.known = true, .places = kind != JUST_TERRAIN, .terrain = TERRAIN_ID_FLOOR};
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
    bool alive = kind == PLACE_MONSTER || kind == PLACE_GROUP || kind == PLACE_KEEPER;
    while (!words_are_done(&words)) {
        bool read = words_take(&words, "on") ? read_ground(&words, content, legend)
                    : alive ? words_take(&words, ",") || read_bearing(&words, legend)
                            : words_end(&words);
        if (!read) {
            return false;
        }
    }
    return check_footing(content, legend, error);
}
