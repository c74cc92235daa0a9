/* The puzzles that come with the game. They are read only when asked for. */
#ifndef HEXBARROW_PUZZLE_COLLECTION_H
#define HEXBARROW_PUZZLE_COLLECTION_H

#include "view/puzzle.h"

/* Easiest first. What they point to is put in `arena`. */
bool collection_read(const Content *content, Arena *arena, Puzzles *puzzles, Error *error);

/* Its index, or -1 with an error that names the nearest id. */
int collection_find(Puzzles puzzles, const char *id, Error *error);

/* The index of the puzzle of a day, counted from any day. None comes again until all have. */
int collection_of_day(Puzzles puzzles, uint64_t day);

#endif
