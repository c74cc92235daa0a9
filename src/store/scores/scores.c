#include "store/scores/scores.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "base/text.h"
#include "os/clock.h"
#include "os/file.h"
#include "os/lock.h"
#include "store/columns.h"

enum {
    XLOG_VERSION = 1,
    XLOG_LINE_SIZE = 4096,
    /* Depth counts for more than any number of kills, and a win for more than any depth. */
    DEPTH_POINTS = 1000,
    KILL_POINTS = 3,
    WIN_POINTS = 10000,
    SWIFT_TURNS = 20000, /* a win gains a point for every two turns under this */
};

/* The id comes last, so that a torn line lacks it or has only a part. */
static const Table SCORE_TABLE = TABLE_OF({
    {FIELD("version", Score, release), AS_TEXT},
    {FIELD("name", Score, name), AS_TEXT},
    {FIELD("points", Score, points), AS_COUNT},
    {FIELD("result", Score, outcome), AS_CHOICE(OUTCOME_NAMES)},
    {FIELD("death", Score, death), AS_TEXT},
    {FIELD("kit", Score, kit), AS_TEXT},
    {FIELD("depth", Score, depth), AS_COUNT},
    {FIELD("turns", Score, turns), AS_COUNT},
    {FIELD("kills", Score, kills), AS_COUNT},
    {FIELD("seed", Score, seed), AS_U64},
    {FIELD("mode", Score, mode), AS_CHOICE(RUN_MODE_NAMES)},
    {FIELD("modded", Score, modified), AS_BOOL},
    {FIELD("rewound", Score, rewound), AS_BOOL},
    {FIELD("starttime", Score, started), AS_U64},
    {FIELD("endtime", Score, ended), AS_U64},
    {FIELD("id", Score, id), AS_TEXT},
});

static int points_of(const Score *score)
{
    int points =
        score->depth * DEPTH_POINTS + int_min(score->kills * KILL_POINTS, DEPTH_POINTS - 1);
    if (score->outcome == OUTCOME_WON) {
        points += WIN_POINTS + int_max(SWIFT_TURNS - score->turns, 0) / 2;
    }
    return points;
}

static void describe(Score *score)
{
    Buffer marks = {0};
    buffer_printf(&marks, "%s%s%s%s", score->mode == RUN_SEEDED ? ", seeded" : "",
                  score->mode == RUN_DAILY ? ", daily" : "", score->modified ? ", modded" : "",
                  score->rewound ? ", rewound" : "");
    text_copy(score->marks, sizeof score->marks, marks.length ? marks.bytes + 2 : "");
    buffer_free(&marks);
    text_copy(score->day, sizeof score->day, clock_day(score->ended).text);
}

Score score_of(const Game *game, const RunInfo *info)
{
    const View *view = &game->view;
    Score score = {.mode = info->mode,
                   .modified = info->modified,
                   .rewound = info->rewound,
                   .started = info->started,
                   .ended = info->ended,
                   .release = HEXBARROW_VERSION,
                   .outcome = view->ending.outcome,
                   .depth = view->place.depth,
                   .turns = view->turn,
                   .seed = game->world.seed};
    for (DefId id = 0; id < view->content->counts[DEF_MONSTER]; id++) {
        score.kills += view->journal.kills[id];
    }
    score.points = points_of(&score);
    text_copy(score.id, sizeof score.id, info->id);
    text_copy(score.name, sizeof score.name, info->name);
    describe(&score);
    text_copy(score.kit, sizeof score.kit, view->content->kits[view->hero.kit].def.id);
    if (score.outcome == OUTCOME_DIED) {
        text_format(score.death, sizeof score.death, "killed by %s", view->ending.cause);
    } else {
        text_copy(score.death, sizeof score.death,
                  score.outcome == OUTCOME_WON ? "escaped with the crown" : "gave up");
    }
    return score;
}

static void insert(ScoreList *list, int at, const Score *score)
{
    if (at < SCORES_KEPT) {
        list->count = int_min(list->count + 1, SCORES_KEPT);
        memmove(&list->rows[at + 1], &list->rows[at],
                (size_t)(list->count - 1 - at) * sizeof *score);
        list->rows[at] = *score;
        describe(&list->rows[at]);
    }
}

static void count_score(Scores *scores, const Score *score)
{
    int rank = scores->best.count;
    while (rank > 0 && scores->best.rows[rank - 1].points < score->points) {
        rank--;
    }
    scores->total++;
    insert(&scores->best, rank, score);
    if (score->own) {
        scores->own_total++;
        scores->own_wins += score->outcome == OUTCOME_WON;
        insert(&scores->history, 0, score);
    }
}

/* A line at a time, as a server's file grows without bound. A last line that lacks only its end
 * counts, since the next writer will supply that. The player's own runs are those whose `key` cell
 * has that value. */
static bool read_scores(const char *path, const char *key, const char *value, Scores *scores,
                        Error *error)
{
    *scores = (Scores){0};
    int descriptor = file_open_to_read(path, error);
    FILE *file = descriptor < 0 ? NULL : fdopen(descriptor, "r");
    if (!file) {
        return errno == ENOENT;
    }
    char line[XLOG_LINE_SIZE];
    while (fgets(line, sizeof line, file)) {
        Score score = {0};
        Row row;
        line[strcspn(line, "\r\n")] = '\0';
        bool blank = !*line;
        row_split(line, &row);
        if (table_read(&SCORE_TABLE, &row, &score, NO_LEXICON) && runinfo_is_id(score.id) &&
            score.outcome != OUTCOME_PLAYING) {
            score.own = row_value(&row, key) && text_same(row_value(&row, key), value);
            count_score(scores, &score);
        } else {
            scores->unreadable += !blank;
        }
    }
    bool good = !ferror(file) || file_error(error, path);
    fclose(file);
    return good;
}

/* A line that a crash tore is ended first. One that cannot be finished is taken back. */
static bool append_line(int descriptor, const Score *score)
{
    off_t size = lseek(descriptor, 0, SEEK_END);
    char last = '\n';
    if (size < 0 || (size > 0 && pread(descriptor, &last, 1, size - 1) != 1)) {
        return false;
    }
    Buffer line = {0};
    if (last != '\n') {
        row_end(&line);
    }
    row_key(&line, "format");
    row_add_int(&line, XLOG_VERSION);
    table_write_all(&SCORE_TABLE, score, &line);
    row_end(&line);
    bool done = file_write(descriptor, line.bytes, line.length) == line.length;
    int cause = errno;
    buffer_free(&line);
    if (!done && ftruncate(descriptor, size) == 0) {
        errno = cause;
    }
    return done;
}

/* Only the holder of a run's save adds its score, so the search needs no lock. */
bool scores_add(const char *folder, const Score *score, Error *error)
{
    char path[PATH_SIZE];
    path_join(path, folder, "xlogfile");
    Scores earlier;
    if (!folder_make(folder, error) || !read_scores(path, "id", score->id, &earlier, error)) {
        return false;
    }
    int descriptor = file_open_to_append(path, FILE_SHARED, error);
    if (descriptor < 0) {
        return false;
    }
    bool done = earlier.own_total > 0 || (lock_wait(descriptor) && append_line(descriptor, score));
    if (done) {
        lock_release(descriptor);
    }
    done = (done && file_sync(descriptor)) || file_error(error, path);
    close(descriptor);
    return done && folder_sync(folder, error);
}

bool scores_read(const char *folder, const char *name, Scores *scores, Error *error)
{
    char path[PATH_SIZE];
    path_join(path, folder, "xlogfile");
    return read_scores(path, "name", name, scores, error);
}
