/* What one character of a level file stands for: "g = monster ghoul asleep on water". */
#ifndef HEXBARROW_CONTENT_LOAD_LEGEND_H
#define HEXBARROW_CONTENT_LOAD_LEGEND_H

#include "content/content.h"

typedef struct {
    bool known;
    bool places; /* there is more than terrain */
    bool faced;  /* the placement's facing was given */
    uint8_t terrain;
    Placement placement; /* but for where it is */
} Legend;

/* The error has no file or line. */
bool legend_read(const Content *content, const char *value, Legend *legend, Error *error);

#endif
