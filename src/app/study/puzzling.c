#include "app/study/puzzling.h"

#include "app/daily.h"
#include "puzzle/collection.h"
#include "ui/screens/study/puzzle.h"
#include "ui/screens/study/puzzle_list.h"

bool puzzling_read(Puzzling *puzzling, Error *error)
{
    return puzzling->puzzles.count > 0 ||
           collection_read(&BUILT_IN_CONTENT, &puzzling->arena, &puzzling->puzzles, error);
}

void puzzling_close(Puzzling *puzzling)
{
    game_free(puzzling->glimpse);
    arena_free(&puzzling->arena);
}

static const View *glimpse(void *source, int row)
{
    Puzzling *puzzling = source;
    game_free(puzzling->glimpse);
    puzzling->glimpse =
        attempt_rewind(&(Attempt){.puzzle = &puzzling->puzzles.list[row]}, &BUILT_IN_CONTENT, 0);
    return &puzzling->glimpse->view;
}

bool puzzling_show_list(Puzzling *puzzling, const Profile *profile, int row, Ui *ui, Error *error)
{
    if (!puzzling_read(puzzling, error)) {
        return false;
    }
    Puzzles puzzles = puzzling->puzzles;
    for (int i = 0; i < puzzles.count && row < 0; i++) {
        row = profile_get(profile, PROFILE_PUZZLE, puzzles.list[i].id) == PUZZLE_UNSOLVED ? i : -1;
    }
    int today = collection_of_day(puzzles, (uint64_t)daily_day(clock_now()));
    ui_show_puzzles(ui, &(PuzzleList){puzzles, today, puzzling, glimpse}, row < 0 ? today : row);
    return true;
}

Game *puzzling_next_game(Puzzling *puzzling, Request request, Ui *ui)
{
    Attempt *attempt = &puzzling->attempt;
    const Puzzle *list = puzzling->puzzles.list;
    if (request.kind == REQUEST_PUZZLE) {
        const Puzzle *puzzle = &list[request.row % puzzling->puzzles.count];
        *attempt =
            (Attempt){puzzle, .was_helped = attempt->was_helped && puzzle == attempt->puzzle};
    }
    Game *game = request.kind == REQUEST_HINT
                     ? attempt_hint(attempt, &BUILT_IN_CONTENT)
                     : attempt_rewind(attempt, &BUILT_IN_CONTENT, request.row);
    if (game) {
        ui_expect_puzzle(ui, attempt, (int)(attempt->puzzle - list));
    }
    return game;
}

void puzzling_play(Puzzling *puzzling, Game *game, Command command, Profile *profile, Ui *ui)
{
    Attempt *attempt = &puzzling->attempt;
    if (attempt->state != ATTEMPT_OPEN || !puzzle_allows(command.kind)) {
        ui_refused(ui,
                   attempt->state != ATTEMPT_OPEN ? REFUSAL_PUZZLE_OVER : REFUSAL_NOT_IN_PUZZLE);
        return;
    }
    Refusal refusal = attempt_play(attempt, game, command);
    if (refusal != REFUSAL_NONE) {
        ui_refused(ui, refusal);
        return;
    }
    if (attempt->state == ATTEMPT_SOLVED) {
        profile_raise(profile, PROFILE_PUZZLE, attempt->puzzle->id,
                      attempt->was_helped ? PUZZLE_HINTED : PUZZLE_SOLVED);
    }
    ui_played(ui);
}
