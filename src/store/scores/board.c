#include "store/scores/board.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/text.h"
#include "os/clock.h"
#include "os/file.h"
#include "store/scores/puzzle_board.h"
#include "store/scores/scores.h"
#include "store/scores/xlog.h"

enum {
    NOT_LISTED = -1
};

/* A line that may make a board. */
typedef struct {
    int64_t merit, offset;
    int length;
} Contender;

/* The best so far, as a heap with the weakest at the top. */
typedef struct {
    int count;
    Contender *heap;
} Shortlist;

typedef struct {
    const char *name;
    ScoreBoard *boards;
    Shortlist *shortlists;
    int count, unreadable;
} BoardScan;

/* The higher, the nearer the top; or NOT_LISTED. */
static int64_t merit_of(const XlogLine *line, const ScoreBoard *board, const char *name)
{
    bool ranked = line->ranked, full = ranked && !line->is_short;
    switch (board->kind) {
    case BOARD_BEST:
        return full ? line->points : NOT_LISTED;
    case BOARD_RANK:
        return full && line->rank == board->number ? line->points : NOT_LISTED;
    case BOARD_KIT:
        return full && strcmp(line->kit, board->kit) == 0 ? line->points : NOT_LISTED;
    case BOARD_DAILY:
        return full && line->daily && line->started / SECONDS_A_DAY == board->number ? line->points
                                                                                     : NOT_LISTED;
    case BOARD_FASTEST:
        return full && line->won ? INT64_MAX - line->turns : NOT_LISTED;
    case BOARD_SHORT:
        return ranked && line->is_short ? line->points : NOT_LISTED;
    case BOARD_OLD:
        return line->format <= 1 ? line->points : NOT_LISTED;
    case BOARD_LATEST:
        return line->gave_up ? NOT_LISTED : line->offset;
    case BOARD_OWN:
        return text_same(line->name, name) ? line->offset : NOT_LISTED;
    case BOARD_OWN_DAILY:
        return ranked && line->daily && text_same(line->name, name) ? line->started : NOT_LISTED;
    case BOARD_PUZZLES:
        break;
    }
    return NOT_LISTED;
}

static bool is_weaker(Contender a, Contender b)
{
    return a.merit != b.merit ? a.merit < b.merit : a.offset > b.offset;
}

/* Puts a contender in place of the weakest. */
static void sift_down(Shortlist *list, Contender contender)
{
    int at = 0;
    for (int child = 1; child < list->count; at = child, child = 2 * at + 1) {
        child += child + 1 < list->count && is_weaker(list->heap[child + 1], list->heap[child]);
        if (!is_weaker(list->heap[child], contender)) {
            break;
        }
        list->heap[at] = list->heap[child];
    }
    list->heap[at] = contender;
}

static void consider(void *context, const XlogLine *line)
{
    BoardScan *scan = context;
    scan->unreadable += !line->whole;
    for (int i = 0; line->whole && i < scan->count; i++) {
        ScoreBoard *board = &scan->boards[i];
        Contender contender = {merit_of(line, board, scan->name), line->offset, line->length};
        if (contender.merit != NOT_LISTED) {
            board->list.total++;
            board->list.wins += line->won;
            if (is_weaker(scan->shortlists[i].heap[0], contender)) {
                sift_down(&scan->shortlists[i], contender);
            }
        }
    }
}

static int compare_contenders(const void *a, const void *b)
{
    return is_weaker(*(const Contender *)a, *(const Contender *)b) -
           is_weaker(*(const Contender *)b, *(const Contender *)a);
}

static void read_rows(BoardScan *scan, int descriptor, Shortlist *shortlist, ScoreList *list)
{
    qsort(shortlist->heap, (size_t)shortlist->count, sizeof *shortlist->heap, compare_contenders);
    int count = int_min(shortlist->count, list->total);
    list->rows = memory_new((size_t)count, sizeof *list->rows);
    for (int i = 0; i < count; i++) {
        char line[XLOG_LINE_MAX] = "";
        Contender contender = shortlist->heap[i];
        if (pread(descriptor, line, (size_t)contender.length, contender.offset) > 0 &&
            score_read(line, &list->rows[list->count])) {
            list->count++;
        } else {
            list->total--;
            scan->unreadable++;
        }
    }
}

bool boards_read(const char *folder, const char *name, ScoreBoard boards[], int count, Error *news)
{
    char path[PATH_SIZE];
    Arena arena = {0};
    path_join(path, folder, "xlogfile");
    BoardScan scan = {name, boards, arena_new(&arena, (size_t)count, sizeof(Shortlist)), count, 0};
    for (int i = 0; i < count; i++) {
        Contender *heap = arena_new(&arena, (size_t)boards[i].limit, sizeof *heap);
        for (int row = 0; row < boards[i].limit; row++) {
            heap[row].merit = NOT_LISTED;
        }
        scan.shortlists[i] = (Shortlist){boards[i].limit, heap};
        boards[i].list = (ScoreList){0};
    }
    Error missing;
    bool good = xlog_scan(path, consider, &scan, news);
    int descriptor = file_open_to_read(path, &missing);
    for (int i = 0; i < count; i++) {
        ScoreList *list = &boards[i].list;
        if (boards[i].kind == BOARD_PUZZLES) {
            *list = puzzle_board_read(folder, boards[i].limit);
        } else {
            read_rows(&scan, descriptor, &scan.shortlists[i], list);
        }
        for (int row = 0; row < list->count; row++) {
            list->rows[row].own = text_same(list->rows[row].name, name);
        }
    }
    file_close(descriptor);
    if (good) {
        *news = (Error){""};
    }
    if (scan.unreadable > 0) {
        error_add(news, "%d line%s of the xlogfile cannot be read.", scan.unreadable,
                  scan.unreadable == 1 ? "" : "s");
    }
    arena_free(&arena);
    return good;
}

void boards_free(ScoreBoard boards[], int count)
{
    for (int i = 0; i < count; i++) {
        free(boards[i].list.rows);
    }
}
