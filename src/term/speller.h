/* How the terminal spells a few simple commands, by its terminfo entry. */
#ifndef HEXBARROW_TERM_SPELLER_H
#define HEXBARROW_TERM_SPELLER_H

#include "base/buffer.h"

typedef enum {
    CAN_GO_TO,
    CAN_GO_DOWN_ONE,
    CAN_GO_LEFT_ONE,
    CAN_GO_LEFT,
    CAN_GO_RIGHT,
    CAN_CLEAR_TO_END,
    CAN_RESET,
    CAN_BOLD,
    CAN_REVERSE,
    CAN_UNDERLINE,
    CAN_COLOR_FORE,
    CAN_COLOR_BACK,
    CAPABILITY_COUNT,
} Capability;

typedef struct Speller Speller;

/* For the current entry, of which `colors` are used. NULL if the terminal lacks a command, or needs
 * delays or other care that only ncurses knows how to give. */
Speller *speller_new(int colors);
void speller_free(Speller *speller);

void speller_repeat(const Speller *speller, Capability can, int times, Buffer *out);

/* For a command that takes one number or two. */
void speller_spell(Speller *speller, Capability can, int first, int second, Buffer *out);

#endif
