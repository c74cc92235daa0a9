#include "support/visit.h"

#include "base/text.h"
#include "os/clock.h"
#include "support/test.h"

enum {
    PATIENCE_MS = 10000
};

Pty *visit_start(PtySetup setup)
{
    Pty *game = pty_start(setup);
    bool at_title = false;
    for (int waited = 0; waited < PATIENCE_MS && !at_title && !pty_shows(game, "Turn "); waited++) {
        clock_sleep(1);
        pty_settle(game);
        at_title = pty_shows(game, "Short run");
    }
    if (at_title) {
        visit_new_run(game);
    }
    pty_expect(game, "Turn ");
    return game;
}

void visit_new_run(Pty *game)
{
    visit_choose(game, "New run");
    pty_expect(game, "Enter start");
    pty_send(game, "\r");
    visit_expect_turn(game, 1);
}

void visit_expect_turn(Pty *game, int turn)
{
    char text[24];
    text_format(text, sizeof text, "Turn %d", turn);
    pty_expect(game, text);
    ck_assert_int_eq(pty_number(game, "Turn "), turn);
}

void visit_wait_until(Pty *game, int turn)
{
    for (int next = pty_number(game, "Turn ") + 1; next <= turn; next++) {
        pty_send(game, next % 2 ? "." : "s"); /* when a foe appears, a repeated key is ignored */
        visit_expect_turn(game, next);
    }
}

void visit_choose(Pty *game, const char *label)
{
    pty_expect(game, label);
    pty_click(game, pty_find(game, label));
}

void visit_menu(Pty *game, const char *label)
{
    pty_send(game, "\033");
    pty_expect(game, "Back to the game");
    visit_choose(game, label);
}

void visit_give_up(Pty *game)
{
    visit_menu(game, "Give up");
    pty_expect(game, "Give up this run?");
    pty_send(game, "\r");
    pty_expect(game, "You have given up");
}

void visit_leave(Pty *game)
{
    pty_send(game, "S");
    ck_assert_int_eq(pty_wait(game), 0);
}
