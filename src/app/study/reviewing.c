#include "app/study/reviewing.h"

#include "app/daily.h"
#include "pilot/review/reason.h"
#include "ui/lines/bearing.h"

static bool is_todays_daily(uint64_t seed, const char *shared)
{
    uint64_t daily = 0;
    Error ignored;
    return daily_seed(shared, clock_day(clock_now()), &daily, &ignored) && daily == seed;
}

/* Playing on would show what lies ahead, which must stay unknown while it can still be used. */
static const char *why_no_retry(Recording *recording, const Player *player)
{
    const View *last = recording_frame(recording, recording_count(recording) - 1).view;
    uint64_t seed = recording_index(recording)->outset.seed;
    if (last->ending.outcome == OUTCOME_PLAYING) {
        return "This run is not over, so it cannot be tried again.";
    }
    if (is_todays_daily(seed, "") || is_todays_daily(seed, player->shared)) {
        return "Today's daily run can be tried again once the day has ended.";
    }
    return NULL;
}

bool reviewing_open(Reviewing *reviewing, Recording *recording, const Content *content,
                    const Player *player, Error *error)
{
    Rerun *rerun = rerun_open(recording, content, error);
    if (rerun) {
        reviewing_close(reviewing);
        *reviewing =
            (Reviewing){rerun, review_new(rerun_source(rerun)), why_no_retry(recording, player)};
    }
    recording_close(recording);
    return rerun != NULL;
}

void reviewing_close(Reviewing *reviewing)
{
    if (reviewing->rerun) {
        review_free(reviewing->review);
        rerun_free(reviewing->rerun);
    }
    *reviewing = (Reviewing){0};
}

Game *reviewing_retry(const Reviewing *reviewing, int moment)
{
    int step = review_findings(reviewing->review)->moments[moment]->step;
    return game_copy(rerun_game_at(reviewing->rerun, step));
}

void reviewing_tell(const Reviewing *reviewing, Buffer *out)
{
    while (review_work(reviewing->review)) {
    }
    const Findings *findings = review_findings(reviewing->review);
    const char *directions[DIRECTION_COUNT];
    for (Direction way = DIRECTION_E; way <= DIRECTION_NE; way++) {
        directions[way] = bearing_direction(way);
    }
    const char *const remarks[] = {findings->lost, findings->unused,
                                   findings->moment_count > 0 ? "The moments that cost most:"
                                                              : "No better line was found."};
    for (int i = 0; i < COUNT_OF(remarks); i++) {
        buffer_printf(out, "%s%s", remarks[i], *remarks[i] ? "\n" : "");
    }
    for (int i = 0; i < findings->moment_count; i++) {
        char reason[REASON_SIZE];
        reason_words(findings->moments[i], directions, reason);
        buffer_printf(out, "Turn %d: %s\n", findings->moments[i]->before.turn, reason);
    }
}
