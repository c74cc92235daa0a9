/* The scores subcommand. */
#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "app/cli/subcommands.h"
#include "app/daily.h"
#include "app/server/account.h"
#include "base/text.h"
#include "store/scores/board.h"

enum {
    MANY_ROWS = 20,
    FEW_ROWS = 10,
};

/* printf pads by bytes, not by columns. */
static void print_padded(const char *text, int width)
{
    printf("%s%*s  ", text, int_max(0, width - text_width(text)), "");
}

static void print_runs(const ScoreList *list)
{
    int name_width = (int)strlen("Name");
    int kit_width = (int)strlen("Kit");
    for (int i = 0; i < list->count; i++) {
        name_width = int_max(name_width, text_width(list->rows[i].name));
        kit_width = int_max(kit_width, text_width(list->rows[i].kit));
    }
    printf("  #  Points  %-*s  %-*s  Depth  Turns  Date        Fate\n", name_width, "Name",
           kit_width, "Kit");
    for (int i = 0; i < list->count; i++) {
        const Score *row = &list->rows[i];
        printf("%3d %7d  ", i + 1, row->points);
        print_padded(row->name, name_width);
        print_padded(row->kit, kit_width);
        printf("%5d %6d  %-10s  %s", row->depth, row->turns, row->day, row->death);
        if (row->mode == RUN_SEEDED) {
            printf(" (%s; seed %" PRIu64 ")", row->marks, row->seed);
        } else if (row->marks[0]) {
            printf(" (%s)", row->marks);
        }
        putchar('\n');
    }
}

static void print_solvers(const ScoreList *list)
{
    for (int i = 0; i < list->count; i++) {
        printf("%3d %7d  %s\n", i + 1, list->rows[i].points, list->rows[i].name);
    }
}

static void print_board(const ScoreBoard *board, const char *player)
{
    static const char *const TITLES[] = {
        [BOARD_BEST] = "Best runs",
        [BOARD_DAILY] = "First tries of today's daily run",
        [BOARD_FASTEST] = "Wins in the fewest turns",
        [BOARD_SHORT] = "Best short runs",
        [BOARD_OLD] = "Best runs of release 1.0.0",
        [BOARD_PUZZLES] = "Solvers of the most puzzles",
    };
    const ScoreList *list = &board->list;
    if (board->kind == BOARD_OWN) {
        printf("Latest runs of %s, who has won %d of %d\n", player, list->wins, list->total);
    } else {
        printf("%s, of %d\n", TITLES[board->kind], list->total);
    }
    (board->kind == BOARD_PUZZLES ? print_solvers : print_runs)(list);
}

static Result print_boards(const Player *player, Error *error)
{
    ScoreBoard boards[] = {
        {BOARD_BEST, .limit = MANY_ROWS},
        {BOARD_DAILY, FEW_ROWS, .number = daily_day(clock_now())},
        {BOARD_FASTEST, .limit = FEW_ROWS},
        {BOARD_SHORT, .limit = FEW_ROWS},
        {BOARD_PUZZLES, .limit = FEW_ROWS},
        {BOARD_OLD, .limit = MANY_ROWS},
        {BOARD_OWN, .limit = MANY_ROWS},
    };
    bool read =
        boards_read(player_scores_folder(player), player->name, boards, COUNT_OF(boards), error);
    int printed = 0;
    for (int i = 0; read && i < COUNT_OF(boards); i++) {
        if (boards[i].list.count > 0) {
            fputs(printed++ ? "\n" : "", stdout);
            print_board(&boards[i], player->name);
        }
    }
    boards_free(boards, COUNT_OF(boards));
    if (!read) {
        return RESULT_FAILED;
    }
    if (printed == 0) {
        puts("No run has ended yet.");
    }
    if (*error->text) {
        fprintf(stderr, "hexbarrow: %s\n", error->text);
    }
    return result_of_output(error);
}

Result subcommand_scores(const Options *options, Error *error)
{
    Player player = {0};
    Result result =
        account_identify(&player, options, error) ? print_boards(&player, error) : RESULT_FAILED;
    player_free(&player);
    return result;
}
