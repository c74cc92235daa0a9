#include "store/replay/verify.h"

#include "gen/route.h"
#include "rules/game.h"

typedef struct {
    const Content *content;
    const Outset *outset;
    DefId kit;
    Game *game;
    int steps;
    Command *commands; /* those that led to `game` */
} Reenactment;

static Terms terms_of(const Reenactment *rerun)
{
    Terms terms = rerun->outset->terms;
    terms.land = content_find(rerun->content, DEF_STRATUM, rerun->outset->land);
    terms.omen = content_find(rerun->content, DEF_OMEN, rerun->outset->omen);
    terms.rite = content_find(rerun->content, DEF_RITE, rerun->outset->rite);
    return terms;
}

/* A game cannot be undone, so going back is playing again from the start. */
static void go_back_to(Reenactment *rerun, int steps)
{
    game_free(rerun->game);
    rerun->game = game_start(rerun->content, rerun->outset->seed, rerun->kit, terms_of(rerun));
    for (int i = 0; i < steps; i++) {
        game_play(rerun->game, rerun->commands[i]);
    }
    rerun->steps = steps;
}

static bool agrees(const Reenactment *rerun, const FrameHead *head)
{
    return runinfo_hash(rerun->outset->salt, game_hash(rerun->game)) == head->hash;
}

static RecordingVerdict follow(Reenactment *rerun, const FrameHead *head)
{
    if (head->step > rerun->steps + 1) {
        return VERDICT_INCOMPLETE;
    }
    if (head->step == rerun->steps && agrees(rerun, head)) {
        return VERDICT_SAME;
    }
    if (head->step <= rerun->steps) {
        go_back_to(rerun, int_max(head->step - 1, 0));
    }
    if (head->step > 0) {
        rerun->commands[rerun->steps++] = head->command;
        if (game_play(rerun->game, head->command) != REFUSAL_NONE) {
            return VERDICT_DIFFERS;
        }
    }
    return agrees(rerun, head) ? VERDICT_SAME : VERDICT_DIFFERS;
}

static RecordingVerdict check_origins(const RecordingIndex *index, const Content *content,
                                      Error *report)
{
    RecordingVerdict verdict = VERDICT_SAME;
    for (int i = 0; i < index->frame_count; i++) {
        const Provenance *origin = &index->segments[index->frames[i].segment].origin;
        if (origin->rules != RULES_VERSION) {
            error_set(report, "the rules have changed since this was recorded, by release %s",
                      origin->release);
            return VERDICT_RULES_CHANGED;
        }
        if (origin->data != content->hash) {
            error_set(report, "the rules have changed since this was recorded: %s",
                      origin->modded ? "it needs the --data that it was played with"
                                     : "the data is not the same");
            verdict = VERDICT_DATA_CHANGED;
        }
    }
    return verdict;
}

static RecordingVerdict play_again(const RecordingIndex *index, Reenactment *rerun, Error *report)
{
    RecordingVerdict verdict = VERDICT_SAME;
    const FrameHead *head = &index->frames[0].head;
    for (int i = 0; i < index->frame_count && verdict == VERDICT_SAME; i++) {
        head = &index->frames[i].head;
        verdict = follow(rerun, head);
    }
    if (verdict == VERDICT_DIFFERS) {
        error_set(report, "the hash first differs at turn %d (command %d)", head->turn, head->step);
    } else if (verdict == VERDICT_INCOMPLETE || recording_index_ends_in_damage(index)) {
        error_set(report, "the recording is damaged or incomplete after turn %d",
                  rerun->game->view.turn);
        verdict = VERDICT_INCOMPLETE;
    } else {
        error_set(report, "verified: every hash matches, up to turn %d", head->turn);
    }
    return verdict;
}

RecordingVerdict verify_history(Recording *recording, const Content *content, History *history,
                                Error *report)
{
    const RecordingIndex *index = recording_index(recording);
    RecordingVerdict verdict = check_origins(index, content, report);
    if (verdict != VERDICT_SAME) {
        return verdict;
    }
    if (!index->has_outset) {
        error_set(report, "the seed is hidden until the run ends, so it cannot be verified yet");
        return VERDICT_SECRET;
    }
    Reenactment rerun = {content, &index->outset,
                         .kit = content_find(content, DEF_KIT, index->outset.kit)};
    if (rerun.kit == NO_DEF) {
        error_set(report, "the data has no kit '%s'", index->outset.kit);
        return VERDICT_DATA_CHANGED;
    }
    if (!route_allows(content, terms_of(&rerun), report)) {
        return VERDICT_DATA_CHANGED;
    }
    rerun.commands = memory_new((size_t)index->frame_count, sizeof *rerun.commands);
    go_back_to(&rerun, 0);
    verdict = play_again(index, &rerun, report);
    if (verdict == VERDICT_SAME && history) {
        int count = rerun.steps;
        go_back_to(&rerun, 0);
        *history = (History){rerun.game, rerun.commands, count};
    } else {
        game_free(rerun.game);
        free(rerun.commands);
    }
    return verdict;
}

RecordingVerdict verify_recording(Recording *recording, const Content *content, Error *report)
{
    return verify_history(recording, content, NULL, report);
}
