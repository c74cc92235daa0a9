/* A long seeded stream of random keys, clicks and resizes, fed to the real game. */
#include <string.h>

#include "base/rng.h"
#include "base/text.h"
#include "support/pty.h"
#include "support/test.h"

enum {
    SEEDS = 2,
    BURSTS = 350,
    LONGEST_BURST = 12,
};

/* Enough of the keys that lead somewhere for a run to be played, lost and begun again. */
static const char *const KEYS[] = {
    "h",
    "j",
    "k",
    "l",
    "y",
    "u",
    "b",
    "n",
    "o",
    "o",
    "o",
    "\r",
    "\r",
    "\r",
    "\t",
    ".",
    "g",
    "i",
    "f",
    "t",
    "p",
    ">",
    "_",
    ";",
    "/",
    "m",
    "\033[A",
    "\033[B",
    "\033OC",
    "\033OD",
    "\033[5~",
    "\033[4~",
    "\033Oq",
    "\033[1;2C",
    "\033[99;9z",
    "é",
    "\xff",
    "\f",
    "\177",
    "\033[Z",
    "\033[200~lll\033[201~",
};

static void send_something(Pty *game, Rng *rng)
{
    char bytes[32] = "";
    if (rng_percent(rng, 10)) {
        int button = (int[]){0, 0, 2, 64, 65}[rng_below(rng, 5)];
        int column = rng_between(rng, 1, 100);
        text_format(bytes, sizeof bytes, "\033[<%d;%d;%dM", button, column,
                    rng_between(rng, 1, 32));
    } else if (rng_percent(rng, 20)) {
        bytes[0] = (char)rng_between(rng, ' ', '~');
    } else {
        text_copy(bytes, sizeof bytes, KEYS[rng_below(rng, COUNT_OF(KEYS))]);
    }
    pty_send(game, bytes);
}

static Pty *start(const char *const args[])
{
    Pty *game = pty_start((PtySetup){.args = args});
    pty_settle(game);
    if (strstr(pty_screen(game), "take the crown")) { /* the last run is over */
        pty_keys(game, "\r\r");
    }
    pty_expect(game, "Turn ");
    return game;
}

/* Some keys quit, as they should; then the game must start again from what it left. */
TEST_EACH(random_keys_clicks_and_resizes_never_crash_or_hang_the_game, SEEDS)
{
    Rng rng = rng_stream((uint64_t)nth, 0);
    Pty *game = start(PTY_ARGS("--seed", nth ? "11" : "12"));
    for (int burst = 0; burst < BURSTS; burst++) {
        for (int left = rng_between(&rng, 1, LONGEST_BURST); left > 0; left--) {
            send_something(game, &rng);
        }
        pty_settle(game);
        if (rng_percent(&rng, 50)) {
            pty_keys(game, "\033");
        }
        if (rng_percent(&rng, 10)) {
            int columns = rng_between(&rng, 44, 120);
            pty_resize(game, columns, rng_between(&rng, 18, 44));
        }
        if (!pty_is_running(game)) {
            REQUIRE(pty_wait(game) == 0, "after burst %d:\n%s", burst, pty_screen(game));
            pty_close(game);
            game = start(NULL);
        }
    }
    pty_send(game, "\003");
    ck_assert_int_eq(pty_wait(game), 0);
    ck_assert(pty_is_restored(game));
}
