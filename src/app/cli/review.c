/* The review subcommand. */
#include <stdio.h>

#include "app/cli/inputs.h"
#include "app/cli/subcommands.h"
#include "app/rerun.h"
#include "pilot/review/reason.h"
#include "pilot/review/review.h"
#include "view/spelling.h"

static void spell_course(const Moment *moment, const Course *course, Buffer *out)
{
    for (int i = 0; i < moment->act_count; i++) {
        buffer_add_text(out, i > 0 ? "," : "");
        spelling_of_command(i > 0 ? &course->views[i - 1] : &moment->before, course->acts[i], out);
    }
}

static void print_moment(const Moment *moment)
{
    Buffer line = {0};
    buffer_printf(&line, "turn=%d played=", moment->before.turn);
    spell_course(moment, &moment->played, &line);
    buffer_add_text(&line, " better=");
    spell_course(moment, &moment->better, &line);
    printf("%s cost=%d depth=%d\n", line.bytes, moment->cost, moment->before.place.depth);
    buffer_free(&line);
}

/* Standard output has the moments and nothing else; the sentences go to standard error. */
static void print_findings(const Findings *findings)
{
    static const char *const WAYS[DIRECTION_COUNT] = {"east", "south-east", "south-west",
                                                      "west", "north-west", "north-east"};
    for (int i = 0; i < findings->moment_count; i++) {
        char reason[REASON_SIZE];
        print_moment(findings->moments[i]);
        reason_words(findings->moments[i], WAYS, reason);
        fprintf(stderr, "Turn %d: %s\n", findings->moments[i]->before.turn, reason);
    }
    const char *const remarks[] = {findings->lost, findings->unused,
                                   findings->moment_count > 0 ? "" : "No better line was found."};
    for (int i = 0; i < COUNT_OF(remarks); i++) {
        if (remarks[i][0]) {
            fprintf(stderr, "%s\n", remarks[i]);
        }
    }
}

static Result review_file(const Options *options, const Content *content, Error *error)
{
    Recording *recording = recording_open(options->operand, error);
    if (!recording) {
        return RESULT_BAD_FILE;
    }
    Error why;
    Rerun *rerun = rerun_open(recording, content, &why);
    recording_close(recording);
    if (!rerun) {
        error_at(error, options->operand, 0, "%s", why.text);
        return RESULT_BAD_FILE;
    }
    Review *review = review_new(rerun_source(rerun));
    while (review_work(review)) {
    }
    print_findings(review_findings(review));
    review_free(review);
    rerun_free(rerun);
    return result_of_output(error);
}

Result subcommand_review(const Options *options, Error *error)
{
    return inputs_with_content(options, review_file, error);
}
