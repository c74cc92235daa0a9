#include "content/content.h"

#include "base/rng.h"
#include "content/load/define.h"
#include "content/load/embedded.h"
#include "content/load/validate.h"

static bool gather(Content *content, Blocks *blocks, const Source sources[], int count,
                   Provenance origin, Error *error)
{
    for (int i = 0; i < count; i++) {
        if (!blocks_add(blocks, &sources[i], origin, error)) {
            return false;
        }
        content->hash = hash_bytes(content->hash, sources[i].bytes, sources[i].length);
    }
    return true;
}

static bool define_all(Content *content, const Blocks *blocks, Buffer *actions, Error *error)
{
    content_make_room(content, blocks->counts);
    for (DefKind kind = 0; kind < DEF_KIND_COUNT; kind++) {
        for (DefId id = 0; id < content->counts[kind]; id++) {
            const Block *block = &blocks->lists[kind][id];
            if (!define_start(content, kind, block, (Def *)content_def(content, kind, id), error)) {
                return false;
            }
        }
    }
    for (DefKind kind = 0; kind < DEF_KIND_COUNT; kind++) {
        for (DefId id = 0; id < content->counts[kind]; id++) {
            const Block *block = &blocks->lists[kind][id];
            if (!define_finish(content, kind, block, (Def *)content_def(content, kind, id), actions,
                               error)) {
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
        gather(content, &blocks, EMBEDDED_DATA, EMBEDDED_DATA_COUNT, FROM_BUILT_IN, error) &&
        gather(content, &blocks, extra, extra_count, FROM_MOD, error) &&
        define_all(content, &blocks, &actions, error);
    buffer_free(&actions);
    blocks_free(&blocks);
    if (!loaded) {
        content_free(content);
        return NULL;
    }
    return content;
}
