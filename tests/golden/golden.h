/* Golden runs: whole won games, kept as text, that notice any change in how the rules play.
 *
 * A file starts with "seed N". After that, a line of commands is followed by a line of the facts
 * that then held. Each command, such as "s3/7f" or "t2,14,9/c0", is its letter, its numbers, and a
 * digest of the facts after it, which finds the very turn on which a run departs from its file. */
#ifndef HEXBARROW_GOLDEN_GOLDEN_H
#define HEXBARROW_GOLDEN_GOLDEN_H

#include "base/buffer.h"
#include "rules/game.h"

/* Where a kit's run is kept, from the top of the tree. */
void golden_path(const Content *content, DefId kit, char *out, size_t size);

/* Has the careful bot play a seed, and replaces `text` by that run. Returns whether it won. */
bool golden_record(const Content *content, DefId kit, uint64_t seed, Buffer *text);

/* Plays a run's commands, with no bot. Fails, naming the turn, at the first that is refused or
 * leaves other facts, and also if the run does not end in a win. */
bool golden_replay(const Content *content, DefId kit, const char *text, Error *error);

#endif
