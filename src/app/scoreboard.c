#include "app/scoreboard.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "app/cli/subcommands.h"
#include "base/text.h"
#include "store/scores/scores.h"

/* On success, `news` is empty or a warning. */
static bool read_scores(const Player *player, Scores *scores, Error *news)
{
    *news = (Error){""};
    Error error;
    if (!scores_read(player_scores_folder(player), player->name, scores, &error)) {
        return error_add(news, "%s", error.text);
    }
    if (scores->unreadable > 0) {
        error_add(news, "%d line%s of the xlogfile cannot be read.", scores->unreadable,
                  scores->unreadable == 1 ? "" : "s");
    }
    return true;
}

void scoreboard_show(const Player *player, Ui *ui)
{
    Error news;
    Scores scores;
    if (read_scores(player, &scores, &news)) {
        ui_show_scores(ui, &scores);
    }
    ui_notice(ui, TONE_WARNING, news.text);
}

/* printf pads by bytes, not by columns. */
static void print_padded(const char *text, int width)
{
    printf("%s%*s  ", text, int_max(0, width - text_width(text)), "");
}

static void print_table(const ScoreList *table)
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
        const Score *row = &table->rows[i];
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

Result subcommand_scores(const Options *options, Error *error)
{
    Player player;
    Scores *scores = &(Scores){0};
    if (!player_find(&player, options, NULL, error) || !read_scores(&player, scores, error)) {
        return RESULT_FAILED;
    }
    if (scores->total == 0) {
        puts("No run has ended yet.");
    } else {
        printf("Best runs, of %d\n", scores->total);
        print_table(&scores->best);
    }
    if (scores->own_total > 0) {
        printf("\nLatest runs of %s, who has won %d of %d\n", player.name, scores->own_wins,
               scores->own_total);
        print_table(&scores->history);
    }
    if (*error->text) {
        fprintf(stderr, "hexbarrow: %s\n", error->text);
    }
    return result_of_output(error);
}
