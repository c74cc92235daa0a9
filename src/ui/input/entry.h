/* A line of text that is being typed. */
#ifndef HEXBARROW_UI_INPUT_ENTRY_H
#define HEXBARROW_UI_INPUT_ENTRY_H

#include <stdbool.h>
#include <stdint.h>

typedef struct {
    char text[128];
} TextEntry;

/* Adds to it, up to `widest` columns, or rubs out. False for a key that does neither. */
bool entry_type(TextEntry *entry, uint32_t code, int widest);

#endif
