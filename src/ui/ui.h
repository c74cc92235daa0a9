/* The whole interface, as the program sees it: keys go in, requests come out, and it draws on a
 * canvas. It has no files, clock or terminal of its own.
 *
 *     for (;;) {
 *         AfterDraw after_draw = ui_draw(ui, &canvas);
 *         ...show the canvas, do what it says, and wait for a key or for its wake_ms...
 *         Request request = pressed ? ui_key(ui, key) : ui_wake(ui);
 *         ...carry it out, and answer as its kind says...
 *     }
 *
 * The answers are in the headers of the screens that they open. Those copy the text and rows that
 * are handed to them. */
#ifndef HEXBARROW_UI_UI_H
#define HEXBARROW_UI_UI_H

#include "config/settings.h"
#include "ui/draw/canvas.h"
#include "ui/request.h"
#include "ui/screens/lobby/graves.h"
#include "ui/screens/lobby/live_games.h"
#include "ui/screens/lobby/question.h"
#include "ui/screens/lobby/scores.h"
#include "ui/screens/lobby/viewer.h"
#include "ui/screens/notice.h"
#include "ui/screens/play/command.h"
#include "ui/screens/play/tips.h"
#include "ui/screens/play/turn.h"
#include "ui/screens/run/ending.h"
#include "ui/screens/run/title.h"
#include "view/profile.h"

/* `features` is a set of Features. Call ui_resize() before anything else. */
Ui *ui_new(const Settings *settings, unsigned features);
void ui_free(Ui *ui);

/* At the start, and for each KEYCODE_RESIZE. The first call settles "view = auto". */
void ui_resize(Ui *ui, int columns, int rows, Abilities abilities);

Request ui_key(Ui *ui, Key key);
Request ui_wake(Ui *ui);

/* Resets the canvas to the window's size, and draws. */
AfterDraw ui_draw(Ui *ui, Canvas *canvas);

/* Does the work of ui_wake() and ui_draw() for less, if all that is due is the next frame of a
 * turn. Neither the Ui nor the canvas has changed since the last drawing. False if it did nothing.
 */
bool ui_play_frame(Ui *ui, Canvas *canvas, int *wake_ms);

/* Leaves out the rest of any turn that is being played: the next frame is the view as it stands. */
void ui_hurry(Ui *ui);

const Settings *ui_settings(const Ui *ui);

/* It is read, and raised for the lesson, for as long as the Ui lasts. */
void ui_set_profile(Ui *ui, Profile *profile);

#endif
