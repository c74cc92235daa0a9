/* The puzzle subcommand. */
#include <stdio.h>

#include "app/cli/subcommands.h"
#include "app/session.h"
#include "os/process.h"
#include "puzzle/collection.h"

static Result print_puzzles(Puzzles puzzles, int only, Error *error)
{
    for (int i = 0; i < puzzles.count; i++) {
        const Puzzle *puzzle = &puzzles.list[i];
        if (only < 0 || i == only) {
            printf("id=%s grade=%d acts=%d\n", puzzle->id, puzzle->plan.grade, puzzle->plan.acts);
        }
    }
    return result_of_output(error);
}

static Result choose_puzzle(Session *session, Error *error)
{
    if (!puzzling_read(&session->puzzling, error)) {
        return RESULT_FAILED;
    }
    const char *id = session->options->operand;
    int row = id ? collection_find(session->puzzling.puzzles, id, error) : -1;
    if (id && row < 0) {
        return RESULT_FAILED;
    }
    if (!process_has_terminal()) {
        return print_puzzles(session->puzzling.puzzles, row, error);
    }
    session->content = &BUILT_IN_CONTENT;
    Request request = {id ? REQUEST_PUZZLE : REQUEST_PUZZLES, .row = row};
    return session_study(session, request, error);
}

Result subcommand_puzzle(const Options *options, Error *error)
{
    Session session = {.options = options};
    Result result = choose_puzzle(&session, error);
    session_close(&session);
    return result;
}
