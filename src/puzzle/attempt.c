#include "puzzle/attempt.h"

#include "puzzle/solver.h"

Refusal attempt_play(Attempt *attempt, Game *game, Command command)
{
    Refusal refusal = game_play(game, command);
    if (refusal != REFUSAL_NONE) {
        return refusal;
    }
    attempt->played.acts[attempt->played.count++] = command;
    attempt->has_hint = false;
    if (puzzle_is_lost_by(&game->result)) {
        attempt->state = ATTEMPT_HURT;
    } else if (solver_is_won(&game->world)) {
        attempt->state = ATTEMPT_SOLVED;
    } else if (attempt->played.count == puzzle_acts(&attempt->puzzle->plan)) {
        attempt->state = ATTEMPT_TOO_SLOW;
    }
    return REFUSAL_NONE;
}

Game *attempt_rewind(Attempt *attempt, const Content *content, int acts)
{
    Solution played = attempt->played;
    *attempt = (Attempt){.puzzle = attempt->puzzle, .was_helped = attempt->was_helped};
    Game *game = game_practice(content, PUZZLE_SEED, 0, &attempt->puzzle->plan);
    for (int i = 0; i < int_min(acts, played.count); i++) {
        attempt_play(attempt, game, played.acts[i]);
    }
    return game;
}

Game *attempt_hint(Attempt *attempt, const Content *content)
{
    int allowed = puzzle_acts(&attempt->puzzle->plan);
    Attempt kept = *attempt;
    for (int acts = attempt->played.count; acts >= 0; acts--) {
        Game *game = attempt_rewind(&kept, content, acts);
        Proof proof;
        if (kept.state == ATTEMPT_OPEN &&
            solver_prove(&game->world, allowed - acts, SOLVER_MAX_POSITIONS, &proof) &&
            proof.ways > 0) {
            *attempt = kept;
            attempt->was_helped = attempt->has_hint = true;
            attempt->hint = proof.first.acts[0];
            return game;
        }
        game_free(game);
    }
    return NULL;
}
