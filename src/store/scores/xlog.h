/* A quick pass over an xlogfile, which on a server grows without bound. It picks out only the cells
 * that boards are chosen and sorted by; the few lines that make a board are read again in full. */
#ifndef HEXBARROW_STORE_SCORES_XLOG_H
#define HEXBARROW_STORE_SCORES_XLOG_H

#include "base/error.h"
#include "view/score.h"

enum {
    XLOG_LINE_MAX = 4096
};

typedef struct {
    int64_t offset;
    int length;
    bool whole; /* if not, it cannot be read, and the rest is not set */
    char id[RUN_ID_SIZE];
    const char *name, *kit;
    int64_t format, points, turns, started, rank;
    bool won, gave_up, daily, is_short, ranked;
} XlogLine;

/* The line lasts only for the call. */
typedef void XlogVisit(void *context, const XlogLine *line);

/* Visits each line that is not blank. A missing file has none. A last line that lacks only its end
 * counts, since the next writer will supply that. */
bool xlog_scan(const char *path, XlogVisit *visit, void *context, Error *error);

#endif
