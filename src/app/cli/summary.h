/* A Tally, printed as tables. */
#ifndef HEXBARROW_APP_CLI_SUMMARY_H
#define HEXBARROW_APP_CLI_SUMMARY_H

#include <stdio.h>

#include "app/cli/tally.h"

/* Wins by kit; each depth, land and keeper; deaths by cause; what a win is like; and the items that
 * were never used. */
void summary_print(const Tally *tally, const Content *content, FILE *out);

#endif
