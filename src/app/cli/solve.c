/* The solve subcommand. */
#include <stdio.h>

#include "app/cli/inputs.h"
#include "app/cli/subcommands.h"
#include "puzzle/solver.h"
#include "rules/game.h"
#include "view/spelling.h"

/* An act is spelt from the view before it, so this plays them. */
static void print_line(Game *game, const Solution *solution)
{
    Buffer line = {0};
    for (int i = 0; i < solution->count; i++) {
        buffer_add_text(&line, i > 0 ? "," : "");
        spelling_of_command(&game->view, solution->acts[i], &line);
        game_play(game, solution->acts[i]);
    }
    printf("line=%s\n", buffer_text(&line));
    buffer_free(&line);
}

static Result solve_game(Game *game, int acts, const char *path, Error *error)
{
    Proof proof;
    if (solver_is_won(&game->world)) {
        error_at(error, path, 0, "the level has no foe, so there is nothing to solve");
        return RESULT_BAD_FILE;
    }
    if (!solver_prove(&game->world, acts, SOLVER_MAX_POSITIONS, &proof)) {
        error_at(error, path, 0,
                 "the search is past its limit of %d positions; lower 'acts', or take "
                 "something out of the pack",
                 SOLVER_MAX_POSITIONS);
        return RESULT_BAD_FILE;
    }
    printf("solutions=%d\n", proof.ways);
    if (proof.ways > 0) {
        print_line(game, &proof.first);
    } else {
        fprintf(stderr, "No line of up to %d acts kills every foe unharmed.\n", acts);
    }
    return result_of_output(error);
}

static Result solve(const Options *options, const Content *content, Error *error)
{
    DefId kit = inputs_kit(options, content, error);
    if (kit == NO_DEF) {
        return RESULT_USAGE;
    }
    Arena arena = {0};
    Plan plan;
    Result result = RESULT_BAD_FILE;
    if (inputs_read_level(content, options->operand, &arena, &plan, error)) {
        Game *game = game_practice(content, PUZZLE_SEED, kit, &plan);
        result = solve_game(game, puzzle_acts(&plan), options->operand, error);
        game_free(game);
    }
    arena_free(&arena);
    return result;
}

Result subcommand_solve(const Options *options, Error *error)
{
    return inputs_with_content(options, solve, error);
}
