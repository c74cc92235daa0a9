/* The interface, joined to the terminal and the clock.
 *
 *     console_open(&console, &options, &player, features, &error);
 *     loop: console_show(&console); console_wait(&console, TERM_FOREVER, &request); ...
 *     console_close(&console, "Goodbye.\n");
 */
#ifndef HEXBARROW_APP_CONSOLE_H
#define HEXBARROW_APP_CONSOLE_H

#include "app/player.h"
#include "term/term.h"
#include "ui/ui.h"

/* A zeroed Console is closed. */
typedef struct {
    Ui *ui;
    Terminal *terminal;
    const Player *player;
    Canvas canvas;
    Buffer complaints; /* about the player's settings, until console_complain() */
    Settings saved;    /* as the player's file has them, with the flags on top */
    Error warning;     /* shown again after every key, unless it is "" */
    int idle_limit;    /* in seconds; 0 for none */
    int64_t active_ms, wake_ms;
    bool wake_first; /* the Ui has work to finish before it takes a key */
    bool idled;      /* the idle limit has been reached */
    bool ended;      /* that, or a signal, or the terminal has gone: there is no staying */
} Console;

/* Whether there is a terminal to open. */
bool console_is_possible(Error *error);

/* `player` must outlive it. Nothing is read or written for one who has no name yet. A console that
 * is open keeps its terminal, and gets a new Ui. */
bool console_open(Console *console, const Options *options, const Player *player, unsigned features,
                  Error *error);

/* Gives the terminal back, and prints `farewell` on it unless that is NULL. */
void console_close(Console *console, const char *farewell);

/* Tells of mistakes in the settings, once there is a message area to tell them in. */
void console_complain(Console *console);

/* Keeps a warning on the screen until it is replaced; "" ends it. True if that changed it. */
bool console_warn(Console *console, const char *warning);

/* Draws, and then stores any settings that have changed. */
void console_show(Console *console);

/* Sleeps until the Ui has had a key or its timer, and gives what it then wants, which is
 * REQUEST_QUIT when the terminal has gone or the idle limit is reached. False if the timeout came
 * first, or if there was only a frame of animation to show. */
bool console_wait(Console *console, int timeout_ms, Request *request);

/* Shows and waits until the Ui wants something. */
Request console_answer(Console *console);

/* Starts the idle limit's count again, as a key does. */
void console_stir(Console *console);

#endif
