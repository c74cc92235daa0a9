#include "store/scores/scores.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "base/text.h"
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
    {FIELD("name", Score, run.name), AS_TEXT},
    {FIELD("points", Score, points), AS_COUNT},
    {FIELD("result", Score, outcome), AS_CHOICE(OUTCOME_NAMES)},
    {FIELD("death", Score, death), AS_TEXT},
    {FIELD("kit", Score, kit), AS_TEXT},
    {FIELD("depth", Score, depth), AS_COUNT},
    {FIELD("turns", Score, turns), AS_COUNT},
    {FIELD("kills", Score, kills), AS_COUNT},
    {FIELD("seed", Score, seed), AS_U64},
    {FIELD("mode", Score, run.mode), AS_CHOICE(RUN_MODE_NAMES)},
    {FIELD("modded", Score, run.modified), AS_BOOL},
    {FIELD("rewound", Score, run.rewound), AS_BOOL},
    {FIELD("starttime", Score, run.started), AS_U64},
    {FIELD("endtime", Score, run.ended), AS_U64},
    {FIELD("id", Score, run.id), AS_TEXT},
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

Score score_of(const Game *game, const RunInfo *info)
{
    const View *view = &game->view;
    Score score = {.run = *info,
                   .release = HEXBARROW_VERSION,
                   .outcome = view->ending.outcome,
                   .depth = view->place.depth,
                   .turns = view->turn,
                   .seed = game->world.seed};
    for (DefId id = 0; id < view->content->counts[DEF_MONSTER]; id++) {
        score.kills += view->journal.kills[id];
    }
    score.points = points_of(&score);
    text_copy(score.kit, sizeof score.kit, view->content->kits[view->hero.kit].def.id);
    if (score.outcome == OUTCOME_DIED) {
        text_format(score.death, sizeof score.death, "killed by %s", view->ending.cause);
    } else {
        text_copy(score.death, sizeof score.death,
                  score.outcome == OUTCOME_WON ? "escaped with the crown" : "gave up");
    }
    return score;
}

void score_marks(const Score *score, char marks[SCORE_MARKS_SIZE])
{
    const char *words[] = {score->run.mode == RUN_RANDOM ? NULL : RUN_MODE_NAMES[score->run.mode],
                           score->run.modified ? "modded" : NULL,
                           score->run.rewound ? "rewound" : NULL};
    marks[0] = '\0';
    for (int i = 0; i < COUNT_OF(words); i++) {
        size_t length = strlen(marks);
        if (words[i]) {
            text_format(marks + length, SCORE_MARKS_SIZE - length, "%s%s", length ? ", " : "",
                        words[i]);
        }
    }
}

static bool read_score(char *line, Score *score)
{
    Row row;
    row_split(line, &row);
    *score = (Score){0};
    return table_read(&SCORE_TABLE, &row, score, NO_LEXICON) && runinfo_is_id(score->run.id) &&
           score->outcome != OUTCOME_PLAYING;
}

/* `score` is NULL for a line that cannot be read. */
typedef void ScoreVisit(void *context, const Score *score);

/* A line at a time, as a server's file grows without bound. A last line that lacks only its end
 * counts, since the next writer will supply that. */
static bool visit_scores(const char *path, ScoreVisit *visit, void *context, Error *error)
{
    int descriptor = file_open_to_read(path, error);
    FILE *file = descriptor < 0 ? NULL : fdopen(descriptor, "r");
    if (!file) {
        return errno == ENOENT;
    }
    char line[XLOG_LINE_SIZE];
    while (fgets(line, sizeof line, file)) {
        Score score;
        line[strcspn(line, "\r\n")] = '\0';
        if (*line) {
            visit(context, read_score(line, &score) ? &score : NULL);
        }
    }
    bool good = !ferror(file) || file_error(error, path);
    fclose(file);
    return good;
}

typedef struct {
    const char *id;
    bool found;
} RunSearch;

static void look_for_run(void *context, const Score *score)
{
    RunSearch *search = context;
    search->found |= score && strcmp(score->run.id, search->id) == 0;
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
    RunSearch search = {score->run.id, false};
    if (!folder_make(folder, error) || !visit_scores(path, look_for_run, &search, error)) {
        return false;
    }
    int descriptor = file_open_to_append(path, FILE_SHARED, error);
    if (descriptor < 0) {
        return false;
    }
    bool done = search.found || (lock_wait(descriptor) && append_line(descriptor, score));
    if (done) {
        lock_release(descriptor);
    }
    done = (done && file_sync(descriptor)) || file_error(error, path);
    close(descriptor);
    return done && folder_sync(folder, error);
}

typedef struct {
    const char *name;
    Scores *scores;
} ScoreTally;

static void insert(Score list[SCORES_KEPT], int *count, int at, const Score *score)
{
    if (at < SCORES_KEPT) {
        *count = int_min(*count + 1, SCORES_KEPT);
        memmove(&list[at + 1], &list[at], (size_t)(*count - 1 - at) * sizeof *list);
        list[at] = *score;
    }
}

static void tally_score(void *context, const Score *score)
{
    const ScoreTally *tally = context;
    Scores *scores = tally->scores;
    if (!score) {
        scores->unreadable++;
        return;
    }
    int rank = scores->best_count;
    while (rank > 0 && scores->best[rank - 1].points < score->points) {
        rank--;
    }
    scores->total++;
    insert(scores->best, &scores->best_count, rank, score);
    if (strcmp(score->run.name, tally->name) == 0) {
        scores->own_total++;
        scores->own_wins += score->outcome == OUTCOME_WON;
        insert(scores->history, &scores->history_count, 0, score);
    }
}

bool scores_read(const char *folder, const char *name, Scores *scores, Error *error)
{
    char path[PATH_SIZE];
    path_join(path, folder, "xlogfile");
    *scores = (Scores){0};
    return visit_scores(path, tally_score, &(ScoreTally){name, scores}, error);
}
