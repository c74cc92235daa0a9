/* The interface at work on a scene: keys go in, commands are played, and the screen is read back.
 *
 * Scenes have these to use besides the built-in data, so that tuning that changes no test. The
 * player has 23 life and 3 breath, and bumps for 2.
 *
 *     dummy   9 life; never moves or strikes      pike    a weapon that lunges for 4
 *     biter   6 life; bites a neighbour for 3     cudgel  a weapon with 1 armour
 *     slayer  9 life; smites a neighbour for 99   dart    thrown 5 hexes, for 3
 *     fuser   9 life; roasts a lane, on a fuse
 *     post    9 life; furniture
 *     plodder 9 life; slow, and harmless
 *     potion  heals 5                             rod     fired 6 hexes, for 2 in a disc
 */
#ifndef HEXBARROW_SUPPORT_DESK_H
#define HEXBARROW_SUPPORT_DESK_H

#include "rules/game.h"
#include "ui/ui.h"

typedef struct {
    Game *game;
    Ui *ui;
    Canvas canvas;
    Request request;      /* the latest that was not to play a command */
    AfterDraw after_draw; /* all that the latest keys raised, and the latest wait */
} Desk;

/* The definitions above, as a data file. */
extern const char DESK_DATA[];

/* At 80 by 24 in the compact view, with hints off and all on offer. It lasts until the next. */
Desk *desk_open(const char *level);

/* The same, with the text of a config.ini, whose mistakes are shown. */
Desk *desk_configured(const char *config, const char *level);

/* The same, with only some Features. */
Desk *desk_with_features(unsigned features, const char *config, const char *level);

/* The same, on a game that it takes over. */
Desk *desk_with_game(Game *game);

void desk_resize(Desk *desk, int columns, int rows);

/* One key, and the command that it gives, with no time passing. */
void desk_tap(Desk *desk, Key key);

/* The wait that the interface asked for passes. */
void desk_wake(Desk *desk);

/* Time passes until nothing more happens by itself. */
void desk_rest(Desk *desk);

/* These rest after each key. */
void desk_press(Desk *desk, uint32_t code);
void desk_type(Desk *desk, const char *keys);
void desk_click(Desk *desk, uint32_t button, Point at);

/* Draws again, after the test has told the Ui something. */
void desk_draw(Desk *desk);

/* Text is also found where it has been wrapped across lines of the message area or of a page. */
bool desk_shows(const Desk *desk, const char *text);

/* Each fails the test, and prints the screen, unless the text is there, or is not. */
void desk_expect(const Desk *desk, const char *text);
void desk_expect_no(const Desk *desk, const char *text);

/* Where text first starts, all on one row. */
Point desk_find(const Desk *desk, const char *text);

/* Chooses a row of the open list with the arrows and Enter. */
void desk_choose(Desk *desk, const char *text);

void desk_expect_at(const Desk *desk, int x, int y);
int desk_turn(const Desk *desk);

/* For telling whether two screens are the same. */
uint64_t desk_hash(const Desk *desk);

#endif
