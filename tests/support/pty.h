/* The real binary, $HEXBARROW, on a pseudo-terminal, with its screen read by libvterm.
 *
 *     Pty *game = pty_start((PtySetup){.args = PTY_ARGS("--seed", "1")});
 *     pty_expect(game, "Turn ");
 *     pty_keys(game, "i");
 *     pty_expect(game, "Inventory");
 *
 * Nothing waits for a fixed time. A wait that is not met fails the test, and prints the screen.
 * PTY_DEADLINE=3 in the environment makes that take 3 seconds rather than 60.
 * Processes and scratch files are cleared away when the test ends. */
#ifndef HEXBARROW_SUPPORT_PTY_H
#define HEXBARROW_SUPPORT_PTY_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "ui/draw/canvas.h"

typedef struct Pty Pty;

#define PTY_ARGS(...) ((const char *const[]){__VA_ARGS__, NULL})

/* All of it may be left out. The environment is TERM=xterm-256color, LANG=C.UTF-8, ESCDELAY=0,
 * PATH, the sanitisers' options, and HOME and HEXBARROW_HOME both set to pty_home(). */
typedef struct {
    const char *const *args;
    const char *const *env; /* "NAME=value" sets, and "NAME" unsets */
    int columns, rows;      /* 80 by 24 */
    const char *program;    /* in place of the game; looked for on PATH */
    void (*prepare)(void);  /* run in the child just before it starts: limits, signals */
} PtySetup;

/* A scratch folder, the same throughout one test. */
const char *pty_home(void);

/* Writes a file there, and returns its path, which lasts for the test. */
const char *pty_file(const char *name, const char *text);

/* Starts it in the current folder, and returns at once. */
Pty *pty_start(PtySetup setup);

/* Starts practice on a level, with more `setup.args` if any, and waits for the map. */
Pty *pty_practice(const char *level, PtySetup setup);

/* Types, and returns at once. */
void pty_send(Pty *pty, const char *bytes);
void pty_send_bytes(Pty *pty, const void *bytes, size_t length);

/* Waits until the game has read all that was typed, has drawn, and is asleep or gone. After it a
 * test may assert that something did not happen. An animation may still be under way. */
void pty_settle(Pty *pty);

/* Each of these settles afterwards. pty_keys types everything in one go, so the game may drop some
 * of it as queued, and an Esc must come last. */
void pty_keys(Pty *pty, const char *bytes);
void pty_click(Pty *pty, Point at);
void pty_resize(Pty *pty, int columns, int rows);

/* Wait until the screen has, or no longer has, some text, and settle. */
void pty_expect(Pty *pty, const char *text);
void pty_expect_gone(Pty *pty, const char *text);

/* The screen as it was last read: rows without trailing blanks, each ending in '\n'. It lasts
 * until the next call. */
const char *pty_screen(Pty *pty);
bool pty_shows(Pty *pty, const char *text);

/* Where text first is. Fails the test if it is nowhere. */
Point pty_find(Pty *pty, const char *text);

/* The number after a label, as in pty_number(game, "Turn "). Fails the test if there is none. */
int pty_number(Pty *pty, const char *label);

Cell pty_cell(Pty *pty, Point at);
Point pty_cursor(Pty *pty);

/* Every byte that it has written, and how many. */
const char *pty_output(Pty *pty, size_t *length);

/* Whether the terminal is as a shell expects it: echo, whole lines, the main screen, a visible
 * cursor, no mouse and no bracketed paste. */
bool pty_is_restored(Pty *pty);

int pty_pid(const Pty *pty);
void pty_signal(Pty *pty, int signal_number);

/* Makes every write to the terminal block, as a dead connection does. */
void pty_stall(Pty *pty);

/* Closes the terminal, as a dropped connection does. */
void pty_hang_up(Pty *pty);

bool pty_is_running(Pty *pty);

/* Waits for it to end. Returns its exit status, or 128 plus the signal that ended it. */
int pty_wait(Pty *pty);

/* Kills it if it still runs, and frees it. Only a test that starts very many needs to. */
void pty_close(Pty *pty);

#endif
