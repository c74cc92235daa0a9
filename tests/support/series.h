/* The main() of a tool that plays a numbered series of games: "NAME COUNT [FIRST]". */
#ifndef HEXBARROW_SUPPORT_SERIES_H
#define HEXBARROW_SUPPORT_SERIES_H

#include "content/content.h"

typedef struct {
    const char *usage; /* "soak GAMES [FIRST]" */
    int most;          /* of either number */
    int default_first;
    /* Returns whether all was well. */
    bool (*play)(const Content *content, int first, int count);
} Series;

/* Plays on the built-in data. Returns the exit status: 1 for a failure, and 2 for wrong usage. */
int series_main(Series series, int argc, char **argv);

#endif
