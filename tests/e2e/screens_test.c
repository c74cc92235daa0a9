/* What the terminal may do at any moment, done on every screen of the real game. */
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "base/text.h"
#include "support/desk.h"
#include "support/pty.h"
#include "support/test.h"
#include "support/tour.h"
#include "support/visit.h"

/* The screens that practice does not have. */
static const TourStop RUN_TOUR[] = {
    {"R", .shows = "choose a kit"},       {"P", .shows = "Best runs"},
    {"V", .shows = "Live games"},         {"G", .shows = "Give up this run?"},
    {"G\rj\r", .shows = "The end"},       {"G\rj\r?", .shows = "Keys for watching"},
    {"G\rj\rt", .shows = "Jump to turn"}, {"O", .shows = "Saved runs"},
};

/* Those that come before the map: the keys are options. */
static const TourStop DOORWAYS[] = {
    {"--server --shared ~/data --account SHA256:a", .shows = "Choose a name"},
};

enum {
    FIRST_DOORWAY = TOUR_LENGTH + COUNT_OF(RUN_TOUR),
    STOP_COUNT = FIRST_DOORWAY + COUNT_OF(DOORWAYS),
};

static const TourStop *stop_at(int nth)
{
    if (nth >= FIRST_DOORWAY) {
        return &DOORWAYS[nth - FIRST_DOORWAY];
    }
    return nth < TOUR_LENGTH ? &TOUR[nth] : &RUN_TOUR[nth - TOUR_LENGTH];
}

/* Lays out the files for a stop, and returns the game's options for it. */
static const char *prepare(int nth)
{
    char folder[512];
    text_format(folder, sizeof folder, "%s/data", pty_home());
    ck_assert_int_eq(mkdir(folder, 0700), 0);
    pty_file("data/desk.ini", DESK_DATA);
    pty_file("tour.level", TOUR_LEVEL);
    pty_file("config.ini",
             "[display]\nanimations = no\n"
             "[keys]\nnew_run = R\nscores = P\nwatch = V\ngive_up = G\nsaved_runs = O\n");
    if (nth >= FIRST_DOORWAY) {
        return stop_at(nth)->keys;
    }
    return nth < TOUR_LENGTH ? "--data ~/data --level ~/tour.level" : "--seed 1 --shared ~/data";
}

/* Returns a copy of the screen. */
static char *visit(Pty *game, int nth)
{
    const TourStop *stop = stop_at(nth);
    if (nth < FIRST_DOORWAY) {
        pty_expect(game, "Turn ");
        for (const char *key = stop->keys; *key; key++) {
            pty_keys(game, (char[]){*key, '\0'});
        }
    }
    pty_expect(game, stop->shows);
    return strdup(pty_screen(game));
}

static size_t bytes_written(Pty *game)
{
    size_t length = 0;
    pty_output(game, &length);
    return length;
}

TEST_EACH(every_screen_outlasts_ctrl_l_and_resizing_but_not_its_terminal, STOP_COUNT)
{
    const char *landmark = stop_at(nth)->shows;
    char command[128];
    text_format(command, sizeof command, "exec \"$HEXBARROW\" %s", prepare(nth));
    Pty *game = pty_start((PtySetup){.program = "sh", .args = PTY_ARGS("-c", command)});
    char *screen = visit(game, nth);

    size_t before = bytes_written(game);
    pty_keys(game, "\f");
    ck_assert_uint_gt(bytes_written(game), before + strlen(landmark));
    REQUIRE(strcmp(pty_screen(game), screen) == 0, "Ctrl-L changed the screen");
    free(screen);

    pty_resize(game, 30, 8);
    pty_expect(game, "50x20");
    pty_resize(game, 50, 20);
    pty_expect(game, landmark);
    pty_resize(game, 132, 50);
    pty_expect(game, landmark);

    pty_hang_up(game);
    ck_assert_int_eq(pty_wait(game), 0);
}

/* Ctrl-Z stops only a job of a shell, and never on a server, which the last stop is. */
TEST_EACH(every_screen_comes_back_after_ctrl_z, STOP_COUNT - 1)
{
    Pty *shell = pty_start((PtySetup){.program = "sh", .args = PTY_ARGS("-i")});
    pty_send(shell, "\"$HEXBARROW\" ");
    pty_send(shell, prepare(nth));
    pty_send(shell, "; echo away-$((6 * 7))\n");
    char *screen = visit(shell, nth);

    pty_send(shell, "\032");
    pty_expect(shell, "away-42");
    ck_assert(pty_is_restored(shell));
    pty_send(shell, "fg; echo ended-$?\n");
    pty_expect(shell, stop_at(nth)->shows);
    REQUIRE(strcmp(pty_screen(shell), screen) == 0, "Ctrl-Z changed the screen");
    free(screen);

    pty_send(shell, "\003");
    pty_expect(shell, "ended-0");
}

TEST(ctrl_z_does_not_stop_the_name_screen)
{
    Pty *shell = pty_start((PtySetup){.program = "sh", .args = PTY_ARGS("-i")});
    pty_send(shell, "\"$HEXBARROW\" ");
    pty_send(shell, prepare(STOP_COUNT - 1));
    pty_send(shell, "\n");
    free(visit(shell, STOP_COUNT - 1));
    pty_send(shell, "\032Ada");
    pty_expect(shell, "Name: Ada");
}

TEST(enter_answers_each_screen_as_soon_as_it_is_shown)
{
    prepare(0);
    Pty *game = visit_start((PtySetup){0});
    visit_wait_until(game, 2);
    pty_send(game, "R");
    pty_expect(game, "choose a kit");
    pty_send(game, "\r");
    pty_expect(game, "Turn 1");
    visit_give_up(game);
    pty_send(game, "\r");
    pty_expect(game, "No better line");
}
