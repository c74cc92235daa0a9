#include "store/scores/scores.h"

#include <errno.h>
#include <string.h>
#include <unistd.h>

#include "base/text.h"
#include "os/clock.h"
#include "os/file.h"
#include "os/lock.h"
#include "store/columns.h"
#include "store/scores/xlog.h"

enum {
    XLOG_VERSION = 2,
    /* Depth counts for more than any number of kills. */
    DEPTH_POINTS = 1000,
    KILL_POINTS = 3,
    GOODS_POINTS = 100,
    WIN_POINTS = 10000,
    SWIFT_TURNS = 4000, /* a win gains a point for each turn under this */
    RANK_PERCENT = 10,
};

/* What boards are chosen and sorted by comes first, so that a line can be passed over early. The id
 * comes last, so that a torn line lacks it or has only a part. */
static const Table SCORE_TABLE = TABLE_OF({
    {FIELD("format", Score, format), AS_COUNT},
    {FIELD("name", Score, name), AS_TEXT},
    {FIELD("points", Score, points), AS_COUNT},
    {FIELD("result", Score, outcome), AS_CHOICE(OUTCOME_NAMES)},
    {FIELD("kit", Score, kit), AS_TEXT},
    {FIELD("turns", Score, turns), AS_COUNT},
    {FIELD("mode", Score, mode), AS_CHOICE(RUN_MODE_NAMES)},
    {FIELD("starttime", Score, started), AS_U64},
    {FIELD("rank", Score, rank), AS_COUNT},
    {FIELD("short", Score, is_short), AS_BOOL},
    {FIELD("retry", Score, retry), AS_BOOL},
    {FIELD("version", Score, release), AS_TEXT},
    {FIELD("death", Score, death), AS_TEXT},
    {FIELD("depth", Score, depth), AS_COUNT},
    {FIELD("kills", Score, kills), AS_COUNT},
    {FIELD("goods", Score, goods), AS_COUNT},
    {FIELD("seed", Score, seed), AS_U64},
    {FIELD("modded", Score, modified), AS_BOOL},
    {FIELD("rewound", Score, rewound), AS_BOOL},
    {FIELD("streak", Score, streak), AS_COUNT},
    {FIELD("level", Score, level), AS_COUNT},
    {FIELD("at", Score, at), AS_HEX},
    {FIELD("realtime", Score, seconds), AS_COUNT},
    {FIELD("endtime", Score, ended), AS_U64},
});

/* The names by which scoreboards made for NetHack know these. They are never read back. */
static const Table CUSTOMARY_TABLE = TABLE_OF({
    {FIELD("role", Score, kit), AS_TEXT},
    {FIELD("maxlvl", Score, depth), AS_COUNT},
    {FIELD("deathlev", Score, depth), AS_COUNT},
});

static const Table ID_TABLE = TABLE_OF({{FIELD("id", Score, id), AS_TEXT}});

static int points_of(const Score *score)
{
    int points = score->depth * DEPTH_POINTS + score->goods * GOODS_POINTS +
                 int_min(score->kills * KILL_POINTS, DEPTH_POINTS - 1);
    if (score->outcome == OUTCOME_WON) {
        points += WIN_POINTS + int_max(SWIFT_TURNS - score->turns, 0);
    }
    return (int)((int64_t)points * (100 + score->rank * RANK_PERCENT) / 100);
}

static void describe(Score *score)
{
    Buffer marks = {0};
    if (score->rank > 0) {
        buffer_printf(&marks, ", rank %d", score->rank);
    }
    buffer_add_text(&marks, score->is_short ? ", short" : "");
    if (score->mode != RUN_RANDOM) {
        buffer_printf(&marks, ", %s%s", RUN_MODE_NAMES[score->mode], score->retry ? " retry" : "");
    }
    buffer_add_text(&marks, score->modified ? ", modded" : "");
    buffer_add_text(&marks, score->rewound ? ", rewound" : "");
    text_copy(score->marks, sizeof score->marks, marks.length > 2 ? marks.bytes + 2 : "");
    buffer_free(&marks);
    text_copy(score->day, sizeof score->day, clock_day(score->ended).text);
}

int score_level(const View *view)
{
    Rng stream = place_stream(view->place, (uint64_t)view->place.stratum, CHANCE_LEVEL);
    return (int)(stream.state >> 34); /* enough bits to tell a day's levels apart */
}

Score score_of(const Game *game, const RunInfo *info)
{
    const View *view = &game->view;
    Score score = {.format = XLOG_VERSION,
                   .mode = info->mode,
                   .retry = info->retry,
                   .rank = view->journey.terms.rank,
                   .is_short = view->journey.terms.short_run,
                   .goods = view->journey.goods,
                   .streak = info->streak,
                   .seconds = info->seconds,
                   .level = score_level(view),
                   .at = view->player.at,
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

bool score_read(char *line, Score *score)
{
    Row row;
    row_split(line, &row);
    *score = (Score){0};
    bool whole = table_read(&SCORE_TABLE, &row, score, NO_LEXICON) &&
                 table_read(&ID_TABLE, &row, score, NO_LEXICON) && runinfo_is_id(score->id);
    describe(score);
    return whole && score->outcome != OUTCOME_PLAYING;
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
    table_write_all(&SCORE_TABLE, score, &line);
    table_write_all(&CUSTOMARY_TABLE, score, &line);
    table_write_all(&ID_TABLE, score, &line);
    row_end(&line);
    bool done = file_write(descriptor, line.bytes, line.length) == line.length;
    int cause = errno;
    buffer_free(&line);
    if (!done && ftruncate(descriptor, size) == 0) {
        errno = cause;
    }
    return done;
}

static void look_for_id(void *id, const XlogLine *line)
{
    const char **wanted = id;
    if (*wanted && line->whole && strcmp(line->id, *wanted) == 0) {
        *wanted = NULL;
    }
}

/* Only the holder of a run's save adds its score, so the search needs no lock. */
bool scores_add(const char *folder, const Score *score, Error *error)
{
    char path[PATH_SIZE];
    path_join(path, folder, "xlogfile");
    const char *missing = score->id;
    if (!folder_make(folder, error) || !xlog_scan(path, look_for_id, &missing, error)) {
        return false;
    }
    int descriptor = file_open_to_append(path, FILE_COMMON, error);
    if (descriptor < 0) {
        return false;
    }
    bool done = !missing || (lock_wait(descriptor) && append_line(descriptor, score));
    if (done) {
        lock_release(descriptor); /* so that nobody waits for the sync */
    }
    done = (done && file_sync(descriptor)) || file_error(error, path);
    close(descriptor);
    return done && folder_sync(folder, error);
}
