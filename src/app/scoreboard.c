#include "app/scoreboard.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "app/cli/subcommands.h"
#include "base/text.h"
#include "os/clock.h"
#include "store/scores/scores.h"

/* Rows, and the text that they point to. */
typedef struct {
    int count;
    ScoreRow rows[SCORES_KEPT];
    char marks[SCORES_KEPT][SCORE_MARKS_SIZE];
    Date dates[SCORES_KEPT];
} ScoreList;

typedef struct {
    Scores scores;
    ScoreList best, history;
} Board;

static void fill_table(ScoreList *table, const Score scores[], int count, const char *own_name)
{
    table->count = count;
    for (int i = 0; i < count; i++) {
        const Score *score = &scores[i];
        score_marks(score, table->marks[i]);
        table->dates[i] = clock_day(score->run.ended);
        table->rows[i] = (ScoreRow){
            .name = score->run.name,
            .kit = score->kit,
            .ending = score->death,
            .marks = table->marks[i],
            .date = table->dates[i].text,
            .points = score->points,
            .depth = score->depth,
            .turns = score->turns,
            .own = text_same(score->run.name, own_name),
        };
    }
}

/* On success, `error` is empty or a warning. */
static Board *read_board(const Player *player, Error *error)
{
    Board *board = memory_new(1, sizeof *board);
    Scores *scores = &board->scores;
    if (!scores_read(player_scores_folder(player), player->name, scores, error)) {
        free(board);
        return NULL;
    }
    error_set(error, "%s", "");
    if (scores->unreadable > 0) {
        error_set(error, "%d line%s of the xlogfile cannot be read, and %s left out.",
                  scores->unreadable, scores->unreadable == 1 ? "" : "s",
                  scores->unreadable == 1 ? "is" : "are");
    }
    fill_table(&board->best, scores->best, scores->best_count, player->name);
    fill_table(&board->history, scores->history, scores->history_count, player->name);
    return board;
}

void scoreboard_show(const Player *player, Ui *ui)
{
    Error error;
    Board *board = read_board(player, &error);
    if (!board) {
        ui_notice(ui, TONE_WARNING, error.text);
        return;
    }
    ui_show_scores(ui, &(ScoreBoard){
                           .best = board->best.rows,
                           .best_count = board->best.count,
                           .history = board->history.rows,
                           .history_count = board->history.count,
                           .own_runs = board->scores.own_total,
                           .own_wins = board->scores.own_wins,
                       });
    ui_notice(ui, TONE_WARNING, error.text);
    free(board);
}

/* printf pads by bytes, not by columns. */
static void print_padded(const char *text, int width)
{
    printf("%s%*s  ", text, int_max(0, width - text_width(text)), "");
}

static void print_table(const ScoreList *table, const Score scores[])
{
    int name_width = (int)strlen("Name");
    int kit_width = (int)strlen("Kit");
    for (int i = 0; i < table->count; i++) {
        name_width = int_max(name_width, text_width(table->rows[i].name));
        kit_width = int_max(kit_width, text_width(table->rows[i].kit));
    }
    printf("  #  Points  %-*s  %-*s  Depth  Turns  Date        Fate\n", name_width, "Name",
           kit_width, "Kit");
    for (int i = 0; i < table->count; i++) {
        const ScoreRow *row = &table->rows[i];
        printf("%3d %7d  ", i + 1, row->points);
        print_padded(row->name, name_width);
        print_padded(row->kit, kit_width);
        printf("%5d %6d  %-10s  %s", row->depth, row->turns, row->date, row->ending);
        if (scores[i].run.mode == RUN_SEEDED) {
            printf(" (%s; seed %" PRIu64 ")", row->marks, scores[i].seed);
        } else if (row->marks[0]) {
            printf(" (%s)", row->marks);
        }
        putchar('\n');
    }
}

Result subcommand_scores(const Options *options, Error *error)
{
    Player player;
    Board *board = player_find(&player, options, NULL, error) ? read_board(&player, error) : NULL;
    if (!board) {
        return RESULT_FAILED;
    }
    const Scores *scores = &board->scores;
    if (scores->total == 0) {
        puts("No run has ended yet.");
    } else {
        printf("Best runs, of %d\n", scores->total);
        print_table(&board->best, scores->best);
    }
    if (scores->own_total > 0) {
        printf("\nLatest runs of %s, who has won %d of %d\n", player.name, scores->own_wins,
               scores->own_total);
        print_table(&board->history, scores->history);
    }
    if (*error->text) {
        fprintf(stderr, "hexbarrow: %s\n", error->text);
    }
    free(board);
    return result_of_output(error);
}
