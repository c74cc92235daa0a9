/* Data text to a checked Content: content_read() and content_load(). */
#include "content/content.h"

#include <stdlib.h>

#include "base/rng.h"
#include "base/text.h"
#include "content/load/embedded.h"
#include "content/load/passes.h"

static void gather(Content *content, Blocks *blocks, const Source sources[], int count,
                   Authorship origin, Faults *faults)
{
    for (int i = 0; i < count; i++) {
        blocks_add(blocks, &sources[i], origin, faults);
        content->hash = hash_bytes(content->hash, sources[i].bytes, sources[i].length);
    }
    blocks_apply_changes(blocks);
}

/* "depths = as caves" keeps a land in another's tier, wherever a mod may move that. */
static void share_depths(Blocks *blocks)
{
    Block *lands = blocks->lists[DEF_STRATUM];
    for (int i = 0; i < blocks->counts[DEF_STRATUM]; i++) {
        BlockEntry *own = (BlockEntry *)block_entry(&lands[i], "depths");
        for (int j = 0; own && j < blocks->counts[DEF_STRATUM]; j++) {
            const BlockEntry *theirs = block_entry(&lands[j], "depths");
            char spelling[ID_MAX + sizeof "as "];
            text_format(spelling, sizeof spelling, "as %s", lands[j].id);
            own->value = theirs && text_same(own->value, spelling) ? theirs->value : own->value;
        }
    }
}

typedef void Pass(Content *content, Blocks *blocks, DefKind kind, DefId id);

/* Vaults come last, as they are drawn in the glyphs of terrain. */
static void run_pass(Content *content, Blocks *blocks, Pass *pass)
{
    for (int vaults = 0; vaults <= 1; vaults++) {
        for (DefKind kind = 0; kind < DEF_KIND_COUNT; kind++) {
            for (DefId id = 0; (kind == DEF_VAULT) == vaults && id < content->counts[kind]; id++) {
                pass(content, blocks, kind, id);
            }
        }
    }
}

Content *content_read(const Source extra[], int extra_count, Faults *faults)
{
    Content *content = memory_new(1, sizeof *content);
    content->modified = extra_count > 0;
    Blocks blocks = {0};
    Faults built_in = {0}; /* mostly echoes of a mod's own, so told only if it has none */
    gather(content, &blocks, EMBEDDED_DATA, EMBEDDED_DATA_COUNT, FROM_BUILT_IN, &built_in);
    gather(content, &blocks, extra, extra_count, FROM_MOD, faults);
    share_depths(&blocks);
    content_make_room(content, blocks.counts);
    run_pass(content, &blocks, define_start);
    run_pass(content, &blocks, define_finish);
    content->actions =
        arena_keep(&content->arena, buffer_text(&blocks.actions), blocks.actions.length, 1);
    for (DefId id = 0; id < content->counts[DEF_STRATUM]; id++) {
        content->last_depth = int_max(content->last_depth, content->strata[id].last_depth);
    }
    content->tracks = content_find(content, DEF_TERRAIN, "tracks");
    content->grasping = content_find(content, DEF_TERRAIN, "grasping_dead");
    run_pass(content, &blocks, validate_def);
    blocks_free(&blocks);
    if (faults->count == 0) {
        *faults = built_in;
    } else {
        free(built_in.list);
    }
    if (faults->count > 0) {
        content_free(content);
        return NULL;
    }
    return content;
}

Content *content_load(const Source extra[], int extra_count, Error *error)
{
    Faults faults = {0};
    Content *content = content_read(extra, extra_count, &faults);
    faults_sum_up(&faults, error);
    return content;
}
