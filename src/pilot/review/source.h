/* A run that can be played again, as the review sees it: through views alone. */
#ifndef HEXBARROW_PILOT_REVIEW_SOURCE_H
#define HEXBARROW_PILOT_REVIEW_SOURCE_H

#include "model/command.h"
#include "view/view.h"

/* A step is how many of the commands have been played. A view lasts until the next call. */
typedef struct {
    int count;
    const Command *commands;
    void *context;
    const View *(*go_to)(void *context, int step);
    /* Plays on from the latest view, off the record. NULL if the command is refused. */
    const View *(*stray)(void *context, Command command);
} ReviewSource;

#endif
