#include "store/scores/puzzle_board.h"

#include <inttypes.h>
#include <stdlib.h>

#include "base/rng.h"
#include "base/text.h"
#include "os/clock.h"
#include "os/file.h"
#include "store/one_row.h"

static Migration *const MIGRATIONS[] = {NULL};
static const Format PUZZLES_FORMAT = {"hexbarrow-puzzles", MIGRATIONS};

static const Table SOLVER_TABLE = TABLE_OF({
    {FIELD("name", Score, name), AS_TEXT},
    {FIELD("solved", Score, points), AS_COUNT},
    {FIELD("time", Score, ended), AS_U64},
});

bool puzzle_board_post(const char *folder, const char *name, int solved, Error *error)
{
    uint64_t hash = 0;
    for (const char *at = name; *at; at++) {
        hash = hash_number(hash, (unsigned char)text_fold(*at));
    }
    char path[PATH_SIZE], entries[PATH_SIZE];
    text_format(path, sizeof path, "%s/puzzles/%016" PRIx64, folder, hash);
    Score solver;
    bool listed = one_row_load(path, &PUZZLES_FORMAT, &SOLVER_TABLE, &solver);
    if (solved <= (listed ? solver.points : 0)) {
        return true;
    }
    solver = (Score){.points = solved, .ended = clock_now()};
    text_copy(solver.name, sizeof solver.name, name);
    return folder_share(folder, "puzzles", entries, error) &&
           one_row_save(path, &PUZZLES_FORMAT, &SOLVER_TABLE, &solver, FILE_SHARED, error);
}

static int compare_solvers(const void *first, const void *second)
{
    const Score *a = first, *b = second;
    return a->points != b->points ? b->points - a->points
                                  : (a->ended > b->ended) - (a->ended < b->ended);
}

ScoreList puzzle_board_read(const char *folder, int limit)
{
    char entries[PATH_SIZE], path[PATH_SIZE];
    Listing listing;
    Error ignored;
    path_join(entries, folder, "puzzles");
    folder_list(entries, &listing, &ignored);
    ScoreList list = {.rows = memory_new((size_t)listing.count, sizeof *list.rows)};
    for (int i = 0; i < listing.count; i++) {
        path_join(path, entries, listing.names[i]);
        Score solver = {0};
        if (one_row_load(path, &PUZZLES_FORMAT, &SOLVER_TABLE, &solver)) {
            text_copy(solver.day, sizeof solver.day, clock_day(solver.ended).text);
            list.rows[list.total++] = solver;
        }
    }
    qsort(list.rows, (size_t)list.total, sizeof *list.rows, compare_solvers);
    list.count = int_min(list.total, limit);
    listing_free(&listing);
    return list;
}
