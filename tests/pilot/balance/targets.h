/* The parts of `make balance`. Each prints its figures, and counts the targets that it misses. */
#ifndef HEXBARROW_PILOT_BALANCE_TARGETS_H
#define HEXBARROW_PILOT_BALANCE_TARGETS_H

#include <math.h>

#include "pilot/balance/heat.h"

typedef struct {
    const Content *content;
    int seeds; /* from 1 */
    int missed;
} Inquiry;

typedef struct {
    double least, most; /* either may be infinite */
} Target;

#define AT_LEAST(least) ((Target){(least), INFINITY})
#define AT_MOST(most) ((Target){-INFINITY, (most)})

void hold(Inquiry *inquiry, double figure, Target target, const char *format, ...)
    PRINTF_LIKE(4, 5);

/* No game of a heat may be stuck; those that are, are named. */
void hold_unstuck(Inquiry *inquiry, const Heat *heat);

void inquire_careful(Inquiry *inquiry);
void inquire_rash(Inquiry *inquiry);
void inquire_expert(Inquiry *inquiry);
void inquire_ranks(Inquiry *inquiry);
void inquire_boons(Inquiry *inquiry);
void inquire_gifts(Inquiry *inquiry);

#endif
