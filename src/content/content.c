#include "content/content.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "content/names.h"

static const size_t SIZES[DEF_KIND_COUNT] = {
#define ROW(id, name, type, table) sizeof(type),
#include "content/words/kinds.def"
};

const Habit MIND_HABITS[MIND_COUNT] = {
#define ROW(id, name, function, habit, description) habit,
#include "content/words/minds.def"
};

void content_make_room(Content *content, const int counts[DEF_KIND_COUNT])
{
    for (DefKind kind = 0; kind < DEF_KIND_COUNT; kind++) {
        content->counts[kind] = counts[kind];
        content->tables[kind] = arena_new(&content->arena, (size_t)counts[kind], SIZES[kind]);
    }
#define ROW(id, name, type, table) content->table = (const type *)content->tables[id];
#include "content/words/kinds.def"
}

void content_free(Content *content)
{
    if (content) {
        arena_free(&content->arena);
        free(content);
    }
}

const Def *content_def(const Content *content, DefKind kind, DefId id)
{
    return (const Def *)((const char *)content->tables[kind] + (size_t)id * SIZES[kind]);
}

const char *content_id(const Content *content, DefKind kind, DefId id)
{
    return id == NO_DEF ? NULL : content_def(content, kind, id)->id;
}

DefId content_find(const Content *content, DefKind kind, const char *id)
{
    DefId aliased = NO_DEF;
    for (DefId index = 0; id && index < content->counts[kind]; index++) {
        const Def *def = content_def(content, kind, index);
        if (text_same(def->id, id)) {
            return index;
        }
        for (const char *const *alias = def->aliases; *alias; alias++) {
            aliased = text_same(*alias, id) ? index : aliased;
        }
    }
    return aliased;
}

DefId content_find_action(const Content *content, const char *id)
{
    char kind_name[ID_MAX + 1];
    char owner_id[ID_MAX + 1];
    int rest = 0;
    if (sscanf(id, "%40s %40s%n", kind_name, owner_id, &rest) != 2) {
        return NO_DEF;
    }
    int kind = text_find(kind_name, DEF_KIND_NAMES, DEF_KIND_COUNT);
    DefId owner = kind < 0 ? NO_DEF : content_find(content, (DefKind)kind, owner_id);
    if (owner == NO_DEF) {
        return NO_DEF;
    }
    const Def *def = content_def(content, (DefKind)kind, owner);
    char current[4 * ID_MAX];
    text_format(current, sizeof current, "%s %s%s", DEF_KIND_NAMES[kind], def->id, id + rest);
    for (DefId index = 0; index < content->action_count; index++) {
        if (strcmp(content->actions[index]->id, current) == 0) {
            return index;
        }
    }
    return NO_DEF;
}

const StratumDef *content_stratum(const Content *content, int depth)
{
    depth = int_clamp(depth, 1, content->last_depth);
    const StratumDef *stratum = content->strata;
    while (depth < stratum->first_depth || depth > stratum->last_depth) {
        stratum++;
    }
    return stratum;
}

/* One that dies of any blow would show nothing of it. */
bool mutation_suits(const MutationDef *mutation, const MonsterDef *monster)
{
    const Stats *own = &monster->perks.stats;
    const Stats *more = &mutation->perks.stats;
    bool changes_attacks = stats_have(more, TRAIT_ECHOES) || stats_have(more, TRAIT_FORESEES);
    bool has_attacks =
        monster->attack_count > 0 && monster->attacks[0].fuse == 0 && !monster->attacks[0].follows;
    bool is_news = (own->traits & more->traits) == 0 &&
                   (own->values[STAT_BLOCK] == 0 || more->values[STAT_BLOCK] == 0);
    return (mutation->roles >> monster->role & 1U) && !monster->unique &&
           own->values[STAT_LIFE] > COLLISION_DAMAGE && is_news &&
           (has_attacks || !changes_attacks);
}
