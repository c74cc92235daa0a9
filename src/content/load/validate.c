#include "content/load/passes.h"

#include <string.h>

#include "content/names.h"

/* The definition under examination. */
typedef struct {
    const Content *content;
    const Blocks *all;
    Block *blocks; /* of its kind */
    DefId id;
} Case;

/* What the code and the level format take for granted about the terrain that they name. */
static const struct {
    const char *id;
    char glyph; /* 0 for any */
    unsigned flags;
} FIXED_TERRAIN[TERRAIN_ID_COUNT] = {
    {"wall", '#', TERRAIN_SOLID | TERRAIN_OPAQUE},
    {"floor", '.', 0},
    {"door", '+', TERRAIN_SOLID | TERRAIN_OPAQUE},
    {"open_door", '\'', 0},
    {"exit", '>', TERRAIN_EXIT},
    {"shrine", 0, TERRAIN_SHRINE},
    {"water", 0, TERRAIN_WET | TERRAIN_SLOWS},
    {"chasm", 0, TERRAIN_CHASM | TERRAIN_HARMFUL},
    {"fire", 0, TERRAIN_HOT | TERRAIN_HARMFUL},
};

/* One thing that a definition may not do, and the key whose line is to blame. */
static void forbid(const Case *subject, bool done, const char *key, const char *cause)
{
    if (done) {
        block_blame(&subject->blocks[subject->id], key, "%s", cause);
    }
}

/* Of two definitions that clash, the one that the user wrote is the one that they can mend. */
static Block *culprit(const Case *subject, DefId other)
{
    bool theirs = subject->blocks[other].origin == FROM_MOD &&
                  subject->blocks[subject->id].origin != FROM_MOD;
    return &subject->blocks[theirs ? other : subject->id];
}

static bool is_cloud(const Content *content, DefId terrain)
{
    return terrain != NO_DEF && content->terrain[terrain].lasts > 0;
}

static bool bars_the_way(const Content *content, DefId terrain)
{
    return terrain != NO_DEF && content->terrain[terrain].flags & (TERRAIN_SOLID | TERRAIN_CHASM);
}

static void check_fixed_terrain(const Case *subject)
{
    const TerrainDef *terrain = &subject->content->terrain[subject->id];
    char glyph = FIXED_TERRAIN[subject->id].glyph;
    bool door = subject->id == TERRAIN_ID_DOOR;
    forbid(subject, strcmp(terrain->def.id, FIXED_TERRAIN[subject->id].id) != 0, NULL,
           "this terrain is out of the order that the game relies on");
    forbid(subject, glyph && terrain->def.look.glyph != glyph, "glyph",
           "level files fix this terrain's glyph; give it a 'symbol' instead");
    forbid(subject, terrain->flags != FIXED_TERRAIN[subject->id].flags, "flags",
           "the game relies on this terrain's flags, and on whether it harms");
    forbid(subject, (terrain->lasts > 0) != (subject->id == TERRAIN_ID_FIRE), "lasts",
           "the game relies on whether this terrain is a cloud");
    forbid(subject, terrain->opens != (door ? TERRAIN_ID_OPEN_DOOR : NO_DEF), "opens",
           "of the terrain that the game relies on, 'door' alone opens, into 'open_door'");
    forbid(subject, terrain->trodden != NO_DEF, "trodden",
           "the game relies on this terrain lasting");
}

static bool is_listed(const TerrainDef *terrain)
{
    return terrain->lasts == 0 && !terrain->unlisted;
}

static void check_glyph(const Case *subject)
{
    const TerrainDef *all = subject->content->terrain;
    const TerrainDef *terrain = &all[subject->id];
    for (DefId other = 0; other < subject->id && is_listed(terrain); other++) {
        if (is_listed(&all[other]) && all[other].def.look.glyph == terrain->def.look.glyph) {
            block_blame(culprit(subject, other), "glyph", "'%s' and '%s' both have the glyph '%c'",
                        all[other].def.id, terrain->def.id, terrain->def.look.glyph);
            return;
        }
    }
}

static void check_terrain(const Case *subject)
{
    const Content *content = subject->content;
    const TerrainDef *terrain = &content->terrain[subject->id];
    const char *const not_ground = "terrain can only turn into ground, not into a cloud";
    bool cloud = terrain->lasts > 0;
    bool changes = terrain->opens != NO_DEF || terrain->shuts != NO_DEF ||
                   terrain->burns != NO_DEF || terrain->trodden != NO_DEF;
    forbid(subject, is_listed(terrain) && strchr("?-=;", terrain->def.look.glyph), "glyph",
           "level files have other uses for the glyphs ? - = and ;");
    forbid(subject, cloud && terrain->flags & TERRAIN_FIXED, "flags",
           "a cloud cannot be solid, a chasm, an exit or a shrine");
    forbid(subject, !cloud && terrain->flags & TERRAIN_SPREADS, "flags",
           "only a cloud that 'lasts' spreads");
    forbid(subject, terrain->leaves != NO_DEF && !(cloud && is_cloud(content, terrain->leaves)),
           "leaves", "'leaves' leads from one cloud to another");
    forbid(subject,
           !cloud && (terrain == &content->terrain[content->tracks] ||
                      terrain == &content->terrain[content->grasping]),
           "lasts", "the game relies on this terrain being a cloud");
    forbid(subject, terrain->bend != 0 && !(terrain->flags & TERRAIN_SOLID), "bend",
           "a mirror must be solid");
    forbid(subject, is_cloud(content, terrain->opens), "opens", not_ground);
    forbid(subject, is_cloud(content, terrain->shuts), "shuts", not_ground);
    forbid(subject, is_cloud(content, terrain->burns), "burns", not_ground);
    forbid(subject, is_cloud(content, terrain->trodden), "trodden", not_ground);
    forbid(subject, bars_the_way(content, terrain->trodden), "trodden",
           "trodden ground must still bear whoever trod on it");
    forbid(subject, bars_the_way(content, terrain->burns) && !bars_the_way(content, subject->id),
           "burns", "what burns must not leave a wall or a chasm where there was none");
    forbid(subject, changes && terrain->flags & (TERRAIN_EXIT | TERRAIN_SHRINE), "flags",
           "a way on or a shrine cannot turn into anything else");
    if (subject->id < TERRAIN_ID_COUNT) {
        check_fixed_terrain(subject);
    }
    check_glyph(subject);
}

static void check_monster(const Case *subject)
{
    const MonsterDef *monster = &subject->content->monsters[subject->id];
    int letter = monster->def.look.glyph | ('a' - 'A');
    forbid(subject, letter < 'a' || letter > 'z', "glyph", "a monster's glyph must be a letter");
    forbid(subject, monster->perks.stats.values[STAT_LIFE] < 1, "life", "life must be at least 1");
}

static void check_item(const Case *subject)
{
    static const Stats NO_STATS = {0};
    const ItemDef *item = &subject->content->items[subject->id];
    const Stats *stats = &item->perks.stats;
    bool worn = item_kind_is_worn(item->kind);
    bool has_perks = item->perks.action_count > 0 || stats->traits != 0 ||
                     memcmp(stats->values, NO_STATS.values, sizeof stats->values) != 0;
    bool wand = item->kind == ITEM_WAND;
    bool spent = !worn && !wand && item->kind != ITEM_CROWN && item->kind != ITEM_GOODS;
    forbid(subject, has_perks && !worn, "kind",
           "only what is worn can have stats, traits or 'on' actions");
    forbid(subject, worn && item->count != 1, "count", "what is worn is found one at a time");
    forbid(subject, wand != (item->fire != NULL), "kind",
           "a wand needs 'fire', and nothing else has it");
    forbid(subject, (item->kind == ITEM_GOODS) != (item->take != NULL), "kind",
           "goods need 'take', and nothing else has it");
    forbid(subject, spent && !item->use && !item->throw, "kind",
           "this kind of item needs 'use' or 'throw'");
    forbid(subject, !spent && (item->use || item->throw), "kind",
           "only flasks, scrolls and missiles have 'use' or 'throw'");
}

static void check_boon(const Case *subject)
{
    const BoonDef *boon = &subject->content->boons[subject->id];
    forbid(subject, boon->vigour > 0 && !(boon->capstone && boon->school != NO_DEF), "vigour",
           "only the capstone of a school has 'vigour'");
}

static void check_kit(const Case *subject)
{
    const Stats *stats = &subject->content->kits[subject->id].perks.stats;
    forbid(subject, stats->values[STAT_LIFE] < 1, "life", "life must be at least 1");
    forbid(subject, stats->values[STAT_BREATH] < 0, "breath", "breath must be at least 0");
}

static const char MISPLACED[] = "clouds, exits and shrines cannot be scattered about";

static bool is_furniture(const Content *content, DefId id)
{
    return id == NO_DEF ||
           !(is_cloud(content, id) || content->terrain[id].flags & (TERRAIN_EXIT | TERRAIN_SHRINE));
}

static bool can_be_scattered(const Content *content, Quantities terrain)
{
    for (int i = 0; i < terrain.count; i++) {
        if (!is_furniture(content, terrain.entries[i].def)) {
            return false;
        }
    }
    return true;
}

static int count_hexes(const Content *content, const Plan *plan, unsigned flags)
{
    int count = 0;
    for (int i = 0; i < grid_size(&plan->grid); i++) {
        count += plan->terrain[i] != PLAN_OPEN && content->terrain[plan->terrain[i]].flags & flags;
    }
    return count;
}

static int count_keepers(const Plan *plan)
{
    int count = 0;
    for (int i = 0; i < plan->placement_count; i++) {
        count += plan->placements[i].kind == PLACE_KEEPER;
    }
    return count;
}

static void check_arena(const Case *subject, DefId vault, const char *key)
{
    if (vault != NO_DEF && !subject->all->lists[DEF_VAULT][vault].broken) {
        const Plan *plan = &subject->content->vaults[vault].plan;
        int exits = count_hexes(subject->content, plan, TERRAIN_EXIT);
        forbid(subject, exits == 0 || count_keepers(plan) != 1, key,
               "an arena needs a '>' and one keeper");
    }
}

static void check_vault(const Case *subject)
{
    const VaultDef *vault = &subject->content->vaults[subject->id];
    const Plan *plan = &vault->plan;
    if (int_max(plan->grid.width, plan->grid.height) > VAULT_MAX_SIDE) {
        block_blame(&subject->blocks[subject->id], NULL,
                    "the vault is larger than the limit of %d by %d hexes", VAULT_MAX_SIDE,
                    VAULT_MAX_SIDE);
    }
    int landmarks =
        count_hexes(subject->content, plan, TERRAIN_EXIT | TERRAIN_SHRINE) + count_keepers(plan);
    forbid(subject, grid_wraps_x(&plan->grid), NULL, "a vault cannot wrap");
    forbid(subject, vault->rarity.weight > 0 && landmarks > 0, NULL,
           "only an arena, with 'weight = 0', can hold a way on, a shrine or the keeper");
}

static bool drops_crown(const Content *content, DefId monster)
{
    DefId item = monster == NO_DEF ? NO_DEF : content->monsters[monster].drops;
    return item != NO_DEF && content->items[item].kind == ITEM_CROWN;
}

/* It shares all of its depths or none, and the depth above it belongs to another. */
static void check_depths(const Case *subject)
{
    const StratumDef *all = subject->content->strata;
    const StratumDef *stratum = &all[subject->id];
    DefId above = NO_DEF;
    for (DefId other = 0; other < subject->content->counts[DEF_STRATUM]; other++) {
        if (all[other].last_depth < stratum->first_depth) {
            above =
                above == NO_DEF || all[other].last_depth > all[above].last_depth ? other : above;
        } else if (all[other].first_depth <= stratum->last_depth &&
                   (all[other].first_depth != stratum->first_depth ||
                    all[other].last_depth != stratum->last_depth)) {
            block_blame(culprit(subject, other), "depths",
                        "strata '%s' and '%s' share some depths, but not all", stratum->def.id,
                        all[other].def.id);
            return;
        }
    }
    int next = above == NO_DEF ? 1 : all[above].last_depth + 1;
    if (next != stratum->first_depth) {
        block_blame(culprit(subject, above == NO_DEF ? subject->id : above), "depths",
                    "no stratum has depth %d", next);
    }
}

static void check_stratum(const Case *subject)
{
    const Content *content = subject->content;
    const StratumDef *stratum = &content->strata[subject->id];
    bool is_last = stratum->last_depth == content->last_depth;
    forbid(subject, (stratum->keeper == NO_DEF) != (stratum->arena == NO_DEF), "keeper",
           "'keeper' and 'arena' go together");
    forbid(subject, is_last && !drops_crown(content, stratum->keeper), "keeper",
           "the last stratum needs a keeper that drops a crown");
    forbid(subject, is_last && stratum->rival != NO_DEF && !drops_crown(content, stratum->rival),
           "rival", "the last stratum's rival must drop a crown too");
    check_arena(subject, stratum->arena, "arena");
    forbid(subject,
           (stratum->rival == NO_DEF) != (stratum->rival_arena == NO_DEF) ||
               (stratum->rival != NO_DEF && stratum->keeper == NO_DEF),
           "rival", "'rival' and 'rival_arena' go together, and with a 'keeper'");
    check_arena(subject, stratum->rival_arena, "rival_arena");
    forbid(
        subject,
        !is_furniture(content, stratum->floor) || bars_the_way(content, stratum->floor) ||
            (stratum->floor != NO_DEF && content->terrain[stratum->floor].flags & TERRAIN_HARMFUL),
        "floor", "a land's floor is ground that can be walked on unharmed");
    bool is_torus = stratum->generator == GENERATOR_TORUS;
    forbid(subject, stratum->width > 0 && !is_torus && stratum->generator != GENERATOR_GALLERY,
           "width", "only a ring or a torus has a 'width'; set 'room' and 'groups' to size others");
    forbid(subject, stratum->height > 0 && !is_torus, "height",
           "only a torus has a 'height'; set 'room' and 'groups' to size others");
    forbid(subject, !is_furniture(content, stratum->cover), "cover", MISPLACED);
    forbid(subject, !is_furniture(content, stratum->trap), "trap", MISPLACED);
    forbid(subject, !is_furniture(content, stratum->machine), "machine", MISPLACED);
    forbid(subject, !can_be_scattered(content, stratum->patches), "patches", MISPLACED);
    forbid(subject, !can_be_scattered(content, stratum->features), "features", MISPLACED);
    check_depths(subject);
}

static void check_twist(const Case *subject, const Twist *twist)
{
    forbid(subject, !can_be_scattered(subject->content, twist->scatter), "scatter", MISPLACED);
    for (int i = 0; i < twist->perks.action_count; i++) {
        const Action *action = &twist->perks.actions[i];
        forbid(subject, trigger_is_footwork(action->trigger) || action->cost > 0, NULL,
               "the actions of an omen or a rank are nobody's: none is footwork, or has a cost");
    }
}

static void check_omen(const Case *subject)
{
    static const char *const FIXED[OMEN_ID_COUNT] = {"collapse", "flight", "short_run"};
    const OmenDef *omen = &subject->content->omens[subject->id];
    bool fixed = subject->id < OMEN_ID_COUNT;
    forbid(subject, fixed && strcmp(omen->def.id, FIXED[subject->id]) != 0, NULL,
           "this omen is out of the order that the game relies on");
    forbid(subject, fixed && omen->rarity.weight > 0, "weight",
           "the game calls on this omen itself, so it needs 'weight = 0'");
    check_twist(subject, &omen->twist);
}

static void check_rank(const Case *subject)
{
    const RankDef *ranks = subject->content->ranks;
    int number = ranks[subject->id].number;
    forbid(subject, number > subject->content->counts[DEF_RANK], "number",
           "the ranks are numbered from 1, with no gaps");
    for (DefId other = 0; other < subject->id; other++) {
        if (ranks[other].number == number) {
            block_blame(culprit(subject, other), "number", "'%s' and '%s' are both rank %d",
                        ranks[other].def.id, ranks[subject->id].def.id, number);
        }
    }
    check_twist(subject, &ranks[subject->id].twist);
}

static bool asks_about(const Criteria *needs, Deed one, Deed other)
{
    for (int i = 0; i < needs->count; i++) {
        if (needs->clauses[i].deed == one || needs->clauses[i].deed == other) {
            return true;
        }
    }
    return false;
}

static void check_rite(const Case *subject)
{
    const RiteDef *rite = &subject->content->rites[subject->id];
    forbid(subject, !can_be_scattered(subject->content, rite->props), "props", MISPLACED);
    forbid(subject, rite->props.count == 0 && asks_about(&rite->needs, DEED_PROPS, DEED_VIGIL),
           "needs", "'props' and 'vigil' are counted only in a rite that has props");
    forbid(subject,
           rite->quarry == NO_DEF && asks_about(&rite->needs, DEED_QUARRY_SLAIN, DEED_QUARRY_FLED),
           "needs", "this rite has no quarry");
}

/* A mod may define an id that the game has retired. */
static void check_aliases(const Case *subject, DefKind kind)
{
    const Def *def = content_def(subject->content, kind, subject->id);
    for (const char *const *alias = def->aliases; *alias; alias++) {
        DefId meant = content_find(subject->content, kind, *alias);
        bool revived = subject->blocks[meant].origin == FROM_MOD &&
                       strcmp(subject->blocks[meant].id, *alias) == 0 &&
                       (subject->blocks[subject->id].origin != FROM_MOD ||
                        subject->blocks[subject->id].inherited);
        if (meant != subject->id && !revived) {
            block_blame(culprit(subject, meant), "aliases", "'%s' stands for both %s '%s' and '%s'",
                        *alias, DEF_KIND_NAMES[kind], def->id,
                        content_def(subject->content, kind, meant)->id);
            return;
        }
    }
}

void validate_def(Content *content, Blocks *blocks, DefKind kind, DefId id)
{
    static void (*const CHECKS[DEF_KIND_COUNT])(const Case *) = {
        [DEF_TERRAIN] = check_terrain, [DEF_MONSTER] = check_monster, [DEF_ITEM] = check_item,
        [DEF_BOON] = check_boon,       [DEF_KIT] = check_kit,         [DEF_STRATUM] = check_stratum,
        [DEF_VAULT] = check_vault,     [DEF_OMEN] = check_omen,       [DEF_RANK] = check_rank,
        [DEF_RITE] = check_rite,
    };
    Case subject = {content, blocks, blocks->lists[kind], id};
    if (CHECKS[kind] && !subject.blocks[id].broken) {
        CHECKS[kind](&subject);
    }
    check_aliases(&subject, kind);
}
