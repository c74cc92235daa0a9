/* What a fixture holds, in words that no change of rules or data should alter. The release that
 * makes a fixture writes these down, and later ones must still find them in it. So the wording
 * never changes either. */
#ifndef HEXBARROW_SUPPORT_FACTS_H
#define HEXBARROW_SUPPORT_FACTS_H

#include "base/buffer.h"
#include "rules/game.h"
#include "store/replay/recording.h"
#include "store/scores/scores.h"

#define FIXTURE_KEY "fixture"
#define FIXTURE_DATE ((Date){"2026-01-01"})

void facts_of_game(const Game *game, Buffer *out);
void facts_of_recording(Recording *recording, Buffer *out);
void facts_of_scores(const char *folder, Buffer *out);

/* The account of FIXTURE_KEY, the seed of FIXTURE_DATE, the live games, the puzzle board and the
 * profile. */
void facts_of_shared(const char *folder, Buffer *out);

#endif
