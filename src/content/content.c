#include "content/content.h"

#include <stdlib.h>
#include <string.h>

#include "base/rng.h"
#include "base/text.h"
#include "content/load/define.h"
#include "content/load/embedded.h"
#include "content/load/schema.h"
#include "content/load/validate.h"
#include "content/names.h"

static bool gather(Content *content, Blocks *blocks, const Source sources[], int count,
                   Origin origin, Error *error)
{
    for (int i = 0; i < count; i++) {
        if (!blocks_add(blocks, &sources[i], origin, error)) {
            return false;
        }
        content->hash = hash_bytes(content->hash, sources[i].bytes, sources[i].length);
    }
    return true;
}

static void make_tables(Content *content, const Blocks *blocks, void *tables[DEF_KIND_COUNT])
{
    for (DefKind kind = 0; kind < DEF_KIND_COUNT; kind++) {
        content->counts[kind] = blocks->counts[kind];
        tables[kind] = arena_new(&content->arena, (size_t)blocks->counts[kind], SCHEMAS[kind].size);
    }
    content->terrain = tables[DEF_TERRAIN];
    content->monsters = tables[DEF_MONSTER];
    content->items = tables[DEF_ITEM];
    content->boons = tables[DEF_BOON];
    content->kits = tables[DEF_KIT];
    content->groups = tables[DEF_GROUP];
    content->strata = tables[DEF_STRATUM];
    content->vaults = tables[DEF_VAULT];
}

static Def *def_in(void *const tables[DEF_KIND_COUNT], DefKind kind, DefId id)
{
    return (Def *)((char *)tables[kind] + (size_t)id * SCHEMAS[kind].size);
}

static bool define_all(Content *content, const Blocks *blocks, Buffer *actions, Error *error)
{
    void *tables[DEF_KIND_COUNT];
    make_tables(content, blocks, tables);
    for (DefKind kind = 0; kind < DEF_KIND_COUNT; kind++) {
        for (DefId id = 0; id < content->counts[kind]; id++) {
            const Block *block = &blocks->lists[kind][id];
            if (!define_start(content, kind, block, def_in(tables, kind, id), error)) {
                return false;
            }
        }
    }
    for (DefKind kind = 0; kind < DEF_KIND_COUNT; kind++) {
        for (DefId id = 0; id < content->counts[kind]; id++) {
            const Block *block = &blocks->lists[kind][id];
            if (!define_finish(content, kind, block, def_in(tables, kind, id), actions, error)) {
                return false;
            }
        }
        /* At once, or a fault in terrain would be blamed on the first vault to use it. */
        if (kind != DEF_STRATUM && !validate_kind(content, blocks, kind, error)) {
            return false;
        }
    }
    content->actions = (void *)arena_text(&content->arena, buffer_text(actions), actions->length);
    for (DefId id = 0; id < content->counts[DEF_STRATUM]; id++) {
        content->last_depth = int_max(content->last_depth, content->strata[id].last_depth);
    }
    return validate_kind(content, blocks, DEF_STRATUM, error);
}

Content *content_load(const Source extra[], int extra_count, Error *error)
{
    Content *content = memory_new(1, sizeof *content);
    content->modified = extra_count > 0;
    Blocks blocks = {0};
    Buffer actions = {0};
    bool loaded =
        gather(content, &blocks, EMBEDDED_DATA, EMBEDDED_DATA_COUNT, ORIGIN_BUILT_IN, error) &&
        gather(content, &blocks, extra, extra_count, ORIGIN_EXTRA, error) &&
        define_all(content, &blocks, &actions, error);
    buffer_free(&actions);
    blocks_free(&blocks);
    if (!loaded) {
        content_free(content);
        return NULL;
    }
    return content;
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
    const void *const tables[DEF_KIND_COUNT] = {
        content->terrain, content->monsters, content->items,  content->boons,
        content->kits,    content->groups,   content->strata, content->vaults,
    };
    return (const Def *)((const char *)tables[kind] + (size_t)id * SCHEMAS[kind].size);
}

DefId content_find(const Content *content, DefKind kind, const char *id)
{
    DefId aliased = NO_DEF;
    for (DefId index = 0; index < content->counts[kind]; index++) {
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
    Error unused;
    Words words = words_of(id, &unused);
    int kind = words_take_any(&words, CHOICES("kind", DEF_KIND_NAMES));
    DefId owner = kind < 0 ? NO_DEF : content_find(content, (DefKind)kind, words.word);
    if (owner == NO_DEF) {
        return NO_DEF;
    }
    const Def *def = content_def(content, (DefKind)kind, owner);
    size_t key_at = strlen(DEF_KIND_NAMES[kind]) + 1 + strlen(def->id);
    for (DefId index = 0; index < content->action_count; index++) {
        const Action *action = content->actions[index];
        if (action->owner == &def->look && strcmp(action->id + key_at, words.rest) == 0) {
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
