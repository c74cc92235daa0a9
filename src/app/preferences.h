/* The player's config.ini and the hints that they have seen, as files. No trouble with either
 * stops the game: it becomes a notice. */
#ifndef HEXBARROW_APP_PREFERENCES_H
#define HEXBARROW_APP_PREFERENCES_H

#include "app/player.h"
#include "ui/ui.h"

/* A Ui with the player's settings, the flags and NO_COLOR on top. Mistakes are added to
 * `complaints`, a line each. `player` is NULL for a visitor who has no files yet. */
Ui *preferences_load(const Options *options, const Player *player, unsigned features,
                     Buffer *complaints);

/* Writes what has changed since `saved`, and on success brings that up to date. */
bool preferences_save_settings(const Player *player, const Ui *ui, Settings *saved, Error *error);

bool preferences_save_hints(const Player *player, const Ui *ui, Error *error);

#endif
