#include "app/daily.h"

#include <inttypes.h>
#include <string.h>

#include "base/rng.h"
#include "base/text.h"
#include "os/file.h"
#include "os/process.h"
#include "store/scores/board.h"
#include "store/scores/scores.h"

enum {
    LISTED_RUNS = 2000 /* of a day's, the best of which get places and gravestones */
};

bool daily_seed(const char *shared, Date day, uint64_t *seed, Error *error)
{
    if (!*shared) {
        *seed = hash_bytes(0, day.text, strlen(day.text));
        return true;
    }
    char folder[PATH_SIZE], path[PATH_SIZE], offer[24], agreed[128];
    if (!folder_share(shared, "daily", folder, error)) {
        return false;
    }
    path_join(path, folder, day.text);
    text_format(offer, sizeof offer, "%" PRIu64, process_entropy());
    return file_agree(path, offer, agreed, sizeof agreed, error) == FILE_READ &&
           (text_to_u64(agreed, seed) || error_at(error, path, 1, "this is not a seed"));
}

/* The latest of the player's first tries, of those that have ended or else of those under way. */
typedef struct {
    int day; /* 0 if there is none */
    int streak;
} DailyTry;

static DailyTry latest_ended(const Player *player)
{
    ScoreBoard board = {BOARD_OWN_DAILY, .limit = 1};
    Error ignored;
    DailyTry latest = {0};
    boards_read(player_scores_folder(player), player->name, &board, 1, &ignored);
    if (board.list.count > 0) {
        latest = (DailyTry){daily_day(board.list.rows[0].started), board.list.rows[0].streak};
    }
    boards_free(&board, 1);
    return latest;
}

/* Of those on or before a day. */
static DailyTry latest_saved(const Player *player, int day)
{
    SavedRuns saved = saved_runs_list(player->folder);
    DailyTry latest = {0};
    for (int i = 0; i < saved.count; i++) {
        const RunInfo *info = &saved.runs[i].info;
        int its_day = daily_day(info->started);
        if (info->mode == RUN_DAILY && !info->retry && its_day <= day && its_day > latest.day) {
            latest = (DailyTry){its_day, info->streak};
        }
    }
    free(saved.runs);
    return latest;
}

void daily_enter(const Player *player, RunStart *start)
{
    int today = daily_day(start->time);
    DailyTry ended = latest_ended(player), saved = latest_saved(player, today);
    DailyTry latest = saved.day > ended.day ? saved : ended;
    start->retry = latest.day == today;
    start->streak = start->retry ? latest.streak : latest.day == today - 1 ? latest.streak + 1 : 1;
}

bool daily_permits(const Player *player, RunMode mode, uint64_t started, Error *error)
{
    int day = daily_day(started);
    if (mode != RUN_DAILY) {
        return true;
    }
    bool under_way = latest_saved(player, day).day == day;
    bool yet_to_try = day >= daily_day(clock_now()) && latest_ended(player).day < day;
    return !(under_way || yet_to_try) ||
           error_set(error, "That is a daily run: end your own try of it first.");
}

void daily_graves(const Player *player, const RunInfo *info, const View *view, Graves *graves)
{
    graves->count = 0;
    if (info->mode != RUN_DAILY || !*player->shared) {
        return;
    }
    ScoreBoard board = {BOARD_DAILY, LISTED_RUNS, .number = daily_day(info->started)};
    Error ignored;
    boards_read(player->shared, player->name, &board, 1, &ignored);
    for (int i = 0; i < board.list.count && graves->count < GRAVES_MAX; i++) {
        const Score *score = &board.list.rows[i];
        bool vacant = true;
        for (int grave = 0; grave < graves->count; grave++) {
            vacant &= !hex_equal(graves->places[grave], score->at);
        }
        if (vacant && score->outcome == OUTCOME_DIED && score->level == score_level(view)) {
            graves->places[graves->count] = score->at;
            text_format(graves->epitaphs[graves->count++], sizeof *graves->epitaphs,
                        "Here fell %s, %s.", score->name, score->death);
        }
    }
    boards_free(&board, 1);
}

void daily_standing(const Player *player, const Score *score, Buffer *out)
{
    ScoreBoard board = {BOARD_DAILY, LISTED_RUNS, .number = daily_day(score->started)};
    Error ignored;
    boards_read(player_scores_folder(player), player->name, &board, 1, &ignored);
    for (int i = 0; i < board.list.count && board.list.total > 1; i++) {
        if (strcmp(board.list.rows[i].id, score->id) == 0) {
            buffer_printf(out, " Place %d of %d.", i + 1, board.list.total);
        }
    }
    boards_free(&board, 1);
}

/* A bar for the least life on each level, and a dot for each that was not reached. */
static void add_bars(const char *lows, int levels, bool ascii, Buffer *out)
{
    static const char *const BARS[] = {"†", "▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"};
    int reached = (int)strlen(lows);
    for (int level = 0; level < int_max(reached, levels); level++) {
        int eighths = level < reached ? int_clamp(lows[level] - '0', 0, COUNT_OF(BARS) - 1) : 0;
        if (level >= reached) {
            buffer_add_text(out, ascii ? "." : "·");
        } else if (ascii) {
            buffer_add_char(out, "X__--==##"[eighths]);
        } else {
            buffer_add_text(out, BARS[eighths]);
        }
    }
}

void daily_summarise(const Run *run, bool ascii, Buffer *out)
{
    Score score = score_of(run_game(run), run_info(run));
    buffer_printf(out, "Hexbarrow daily %s%s\nLife ", clock_day(score.started).text,
                  score.retry ? ", retry" : "");
    add_bars(run_info(run)->lows, run_game(run)->world.content->last_depth, ascii, out);
    if (score.outcome == OUTCOME_WON) {
        buffer_printf(out, " %s\nEscaped with the crown", score.kit);
    } else {
        buffer_printf(out, " %s\n%s on depth %d", score.kit,
                      score.outcome == OUTCOME_DIED ? "Fell" : "Gave up", score.depth);
    }
    buffer_printf(out, ", turn %d\n%d points", score.turns, score.points);
    if (score.streak > 1) {
        buffer_printf(out, ", %d days in a row", score.streak);
    }
}
