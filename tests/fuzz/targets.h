/* Each target gives any bytes to one reader, and then uses what was read as the game would. It
 * aborts if a promise is broken; the sanitisers catch the rest. */
#ifndef HEXBARROW_FUZZ_TARGETS_H
#define HEXBARROW_FUZZ_TARGETS_H

#include "format/lines.h"

typedef struct {
    const char *name;
    void (*feed)(Source input);
} FuzzTarget;

enum {
    FUZZ_TARGET_COUNT = 8
};

extern const FuzzTarget FUZZ_TARGETS[FUZZ_TARGET_COUNT];

#endif
