#include "store/scores/puzzle_board.h"

#include <ctype.h>
#include <inttypes.h>
#include <stdlib.h>

#include "base/rng.h"
#include "base/text.h"
#include "format/table.h"
#include "os/clock.h"
#include "os/file.h"

enum {
    ENTRY_MAX_BYTES = 1024
};

static Migration *const MIGRATIONS[] = {NULL};
static const Format PUZZLES_FORMAT = {"hexbarrow-puzzles", MIGRATIONS};

static const Table SOLVER_TABLE = TABLE_OF({
    {FIELD("name", Score, name), AS_TEXT},
    {FIELD("solved", Score, points), AS_COUNT},
    {FIELD("time", Score, ended), AS_U64},
});

static bool read_solver(const char *path, Score *solver)
{
    Buffer text = {0};
    Error ignored;
    Row row;
    RowReader reader = {.format = &PUZZLES_FORMAT};
    file_read(path, ENTRY_MAX_BYTES, &text, &ignored);
    rows_open(&reader, buffer_text(&text), text.length);
    *solver = (Score){0};
    bool good = rows_next(&reader, &row) && reader.version > 0 &&
                table_read(&SOLVER_TABLE, &row, solver, NO_LEXICON);
    text_copy(solver->day, sizeof solver->day, clock_day(solver->ended).text);
    rows_close(&reader);
    buffer_free(&text);
    return good;
}

bool puzzle_board_post(const char *folder, const char *name, int solved, Error *error)
{
    uint64_t hash = 0;
    for (const char *at = name; *at; at++) {
        hash = hash_number(hash, (unsigned char)(*at & 0x80 ? *at : tolower((unsigned char)*at)));
    }
    char path[PATH_SIZE], entries[PATH_SIZE];
    text_format(path, sizeof path, "%s/puzzles/%016" PRIx64, folder, hash);
    Score solver;
    if (solved <= (read_solver(path, &solver) ? solver.points : 0)) {
        return true;
    }
    solver = (Score){.points = solved, .ended = clock_now()};
    text_copy(solver.name, sizeof solver.name, name);
    Buffer text = {0};
    format_begin(&PUZZLES_FORMAT, &text);
    table_write(&SOLVER_TABLE, &solver, NO_LEXICON, &text);
    row_end(&text);
    bool done = folder_share(folder, "puzzles", entries, error) &&
                file_replace(path, text.bytes, text.length, FILE_SHARED, error);
    buffer_free(&text);
    return done;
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
        list.total += read_solver(path, &list.rows[list.total]);
    }
    qsort(list.rows, (size_t)list.total, sizeof *list.rows, compare_solvers);
    list.count = int_min(list.total, limit);
    listing_free(&listing);
    return list;
}
