/* Boards: the best or the latest of the runs that meet some condition. */
#ifndef HEXBARROW_STORE_SCORES_BOARD_H
#define HEXBARROW_STORE_SCORES_BOARD_H

#include "base/error.h"
#include "view/score.h"

/* Of equals, the earlier comes first. A run is ranked unless it is of 1.0.0, or a retry. */
typedef enum {
    BOARD_BEST,      /* ranked runs of the full length, by points */
    BOARD_RANK,      /* those of the rank `number` */
    BOARD_KIT,       /* those of `kit` */
    BOARD_DAILY,     /* those of the day `number`, counted from 1970 */
    BOARD_FASTEST,   /* their wins, by turns */
    BOARD_SHORT,     /* ranked short runs, by points */
    BOARD_OLD,       /* the runs of 1.0.0, by points */
    BOARD_LATEST,    /* everyone's deaths and wins, newest first */
    BOARD_OWN,       /* all the player's runs, newest first */
    BOARD_OWN_DAILY, /* their ranked daily runs, by day, newest first */
    BOARD_PUZZLES,   /* not runs but players, whose `points` are the puzzles they have solved */
} BoardKind;

typedef struct {
    BoardKind kind;
    int limit; /* of rows; at least 1 */
    int number;
    const char *kit;
    ScoreList list; /* the result */
} ScoreBoard;

/* Fills in some boards for the player of that name, in one pass over the xlogfile in `folder`.
 * `news` is why that failed, or that some lines cannot be read, or else empty. Whatever it returns,
 * free the boards. */
bool boards_read(const char *folder, const char *name, ScoreBoard boards[], int count, Error *news);
void boards_free(ScoreBoard boards[], int count);

#endif
