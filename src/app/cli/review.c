/* The review subcommand. */
#include <stdio.h>

#include "app/cli/inputs.h"
#include "app/cli/subcommands.h"
#include "app/past_runs.h"
#include "app/session.h"
#include "os/process.h"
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
static Result print_review(const Reviewing *reviewing, Error *error)
{
    Buffer sentences = {0};
    reviewing_tell(reviewing, &sentences);
    const Findings *findings = review_findings(reviewing->review);
    for (int i = 0; i < findings->moment_count; i++) {
        print_moment(findings->moments[i]);
    }
    fputs(buffer_text(&sentences), stderr);
    buffer_free(&sentences);
    return result_of_output(error);
}

static Result review_recording(Session *session, Error *error)
{
    const Options *options = session->options;
    if (!player_find(&session->player, options, NULL, error)) {
        return RESULT_FAILED;
    }
    Recording *recording = past_run_named(options, error);
    Error why;
    if (!recording) {
        return RESULT_BAD_FILE;
    }
    if (!reviewing_open(&session->reviewing, recording, session->content, &session->player, &why)) {
        error_at(error, options->operand, 0, "%s", why.text);
        return RESULT_BAD_FILE;
    }
    if (!process_has_terminal()) {
        return print_review(&session->reviewing, error);
    }
    return session_study(session, (Request){.kind = REQUEST_REVIEW_AGAIN}, error);
}

static Result review_file(const Options *options, const Content *content, Error *error)
{
    Session session = {.options = options, .content = content};
    Result result = review_recording(&session, error);
    session_close(&session);
    return result;
}

Result subcommand_review(const Options *options, Error *error)
{
    return inputs_with_content(options, review_file, error);
}
