#include "support/kills.h"

#include <signal.h>
#include <string.h>
#include <time.h>

#include "support/scene.h"
#include "support/stored.h"
#include "support/test.h"
#include "support/visit.h"

enum {
    LAUNCH_MICROSECONDS = 8000,
    KEY_MICROSECONDS = 600,
    EXIT_MICROSECONDS = 3000,
};

typedef struct {
    Rng rng;
    KillTally tally;
    char run[RUN_ID_SIZE]; /* the one under way, or "" */
    int turn;              /* the latest that it was seen or saved at */
} Siege;

static void kill_within(Siege *siege, Pty *game, int microseconds)
{
    nanosleep(&(struct timespec){.tv_nsec = 1000L * rng_below(&siege->rng, microseconds)}, NULL);
    pty_signal(game, SIGKILL);
    pty_wait(game);
    pty_close(game);
}

/* A run that has left the save folder must be on the scoreboard. One that is over but still there
 * is scored by the next launch. */
static void take_stock(Siege *siege)
{
    Snapshot saved = stored_peek(scene_content(), pty_home());
    const char *id = saved.game ? saved.info.id : "";
    if (*siege->run && strcmp(id, siege->run) != 0) {
        siege->tally.runs_ended++;
        siege->turn = 0;
    }
    bool over = saved.game && saved.game->view.ending.outcome != OUTCOME_PLAYING;
    int unexplained = stored_score_count(pty_home()) - siege->tally.runs_ended;
    REQUIRE(unexplained == 0 || (over && unexplained == 1), "run %s is lost, or scored twice",
            siege->run);
    memcpy(siege->run, id, strlen(id) + 1);
    if (saved.game) {
        REQUIRE(saved.game->view.turn >= siege->turn, "turn %d was reached, but turn %d is saved",
                siege->turn, saved.game->view.turn);
        siege->turn = saved.game->view.turn;
    }
    game_free(saved.game);
}

static Pty *resume(Siege *siege)
{
    Pty *game = visit_start((PtySetup){0});
    take_stock(siege);
    REQUIRE(pty_number(game, "Turn ") == siege->turn, "turn %d is saved, but:\n%s", siege->turn,
            pty_screen(game));
    return game;
}

/* Enter says yes to a fatal step. False once the map is no longer showing. */
static bool play_some(Siege *siege, Pty *game)
{
    static const char *const KEYS[] = {"h", "l", "y", "u", "b", "n", ".", "o", "o", "\r"};
    for (int left = rng_below(&siege->rng, 8); left > 0; left--) {
        pty_keys(game, KEYS[rng_below(&siege->rng, COUNT_OF(KEYS))]);
        take_stock(siege);
        if (!*siege->run || !pty_shows(game, "Turn ")) {
            return false;
        }
    }
    siege->turn = pty_number(game, "Turn ");
    return true;
}

static void kill_once(Siege *siege)
{
    int moment = rng_below(&siege->rng, 10);
    if (moment < 2) {
        siege->tally.in_launch++;
        kill_within(siege, pty_start((PtySetup){0}), LAUNCH_MICROSECONDS);
        take_stock(siege);
        return;
    }
    Pty *game = resume(siege);
    bool playing = play_some(siege, game);
    int turn = siege->turn;
    if (moment < 4) {
        siege->tally.in_exit++;
        pty_signal(game, SIGHUP);
        kill_within(siege, game, EXIT_MICROSECONDS);
        take_stock(siege);
        return;
    }
    siege->tally.in_key++;
    pty_send(game, ".");
    kill_within(siege, game, KEY_MICROSECONDS);
    take_stock(siege);
    siege->tally.keys_kept += playing && siege->turn != turn;
}

KillTally kills_survive(uint64_t seed, int count)
{
    Siege siege = {.rng = rng_stream(seed, 0)};
    for (int i = 0; i < count; i++) {
        kill_once(&siege);
    }
    visit_leave(resume(&siege));

    Listing recordings;
    Error error;
    REQUIRE(folder_list(stored_path("recordings"), &recordings, &error) == FILE_READ, "%s",
            error.text);
    ck_assert_int_eq(recordings.count, siege.tally.runs_ended + 1);
    ck_assert_int_eq(stored_count_files(stored_path("morgue"), ".txt"), siege.tally.runs_ended);
    for (int i = 0; i < recordings.count; i++) {
        char path[PATH_SIZE];
        path_join(path, stored_path("recordings"), recordings.names[i]);
        stored_verify(scene_content(), path);
    }
    listing_free(&recordings);
    return siege.tally;
}
