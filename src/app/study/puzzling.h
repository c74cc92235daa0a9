/* The puzzles of one sitting, and the attempt at one of them. They are proved for the built-in
 * data, so they are played with that, whatever mods the run has. */
#ifndef HEXBARROW_APP_STUDY_PUZZLING_H
#define HEXBARROW_APP_STUDY_PUZZLING_H

#include "puzzle/attempt.h"
#include "ui/ui.h"
#include "view/profile.h"

/* Zeroed, it has yet to read them. */
typedef struct {
    Arena arena;
    Puzzles puzzles;
    Game *glimpse; /* of the puzzle that is selected in the list */
    Attempt attempt;
} Puzzling;

/* Does nothing if they have been read. */
bool puzzling_read(Puzzling *puzzling, Error *error);
void puzzling_close(Puzzling *puzzling);

/* With no row, -1, it opens on the first that is unsolved. */
bool puzzling_show_list(Puzzling *puzzling, const Profile *profile, int row, Ui *ui, Error *error);

/* For REQUEST_PUZZLE, REQUEST_REWIND and REQUEST_HINT: the game to begin, or NULL. */
Game *puzzling_next_game(Puzzling *puzzling, Request request, Ui *ui);

/* Plays in the attempt's game, and answers the Ui. A solution goes into the profile. */
void puzzling_play(Puzzling *puzzling, Game *game, Command command, Profile *profile, Ui *ui);

#endif
