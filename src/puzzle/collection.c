#include "puzzle/collection.h"

#include <stdlib.h>
#include <string.h>

#include "base/rng.h"
#include "base/text.h"
#include "content/load/embedded.h"
#include "content/load/plan.h"

static int by_difficulty(const void *left, const void *right)
{
    const Puzzle *a = left, *b = right;
    if (a->plan.grade != b->plan.grade) {
        return a->plan.grade - b->plan.grade;
    }
    return a->plan.acts != b->plan.acts ? a->plan.acts - b->plan.acts : strcmp(a->id, b->id);
}

bool collection_read(const Content *content, Arena *arena, Puzzles *puzzles, Error *error)
{
    Puzzle *list = arena_new(arena, (size_t)EMBEDDED_PUZZLES_COUNT, sizeof *list);
    for (int i = 0; i < EMBEDDED_PUZZLES_COUNT; i++) {
        const char *name = strrchr(EMBEDDED_PUZZLES[i].name, '/') + 1;
        list[i].id = arena_text(arena, name, strcspn(name, "."));
        if (!plan_read(content, EMBEDDED_PUZZLES[i], arena, &list[i].plan, error)) {
            return false;
        }
    }
    qsort(list, (size_t)EMBEDDED_PUZZLES_COUNT, sizeof *list, by_difficulty);
    *puzzles = (Puzzles){EMBEDDED_PUZZLES_COUNT, list};
    return true;
}

int collection_find(Puzzles puzzles, const char *id, Error *error)
{
    const char **ids = memory_new((size_t)puzzles.count, sizeof *ids);
    for (int i = 0; i < puzzles.count; i++) {
        ids[i] = puzzles.list[i].id;
    }
    int found = text_find(id, ids, puzzles.count);
    if (found < 0) {
        error_set(error, "there is no puzzle '%.60s'; the nearest is '%s'", id,
                  text_nearest(id, ids, puzzles.count));
    }
    free(ids);
    return found;
}

static uint64_t lot_of(const Puzzle *puzzle)
{
    Rng rng = rng_stream(hash_bytes(0, puzzle->id, strlen(puzzle->id)), 0);
    return rng_next(&rng);
}

/* They take turns in the order of their lots, which mixes the grades. */
int collection_of_day(Puzzles puzzles, uint64_t day)
{
    int place = (int)(day % (uint64_t)puzzles.count);
    for (int i = 0; i < puzzles.count; i++) {
        int lower = 0;
        for (int other = 0; other < puzzles.count; other++) {
            lower += lot_of(&puzzles.list[other]) < lot_of(&puzzles.list[i]);
        }
        if (lower == place) {
            return i;
        }
    }
    return 0;
}
