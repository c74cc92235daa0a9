/* What the player is shown of the run's shape: the ways on, the omen, the rite, the clock and the
 * ending's verses. */
#ifndef HEXBARROW_RULES_RUN_SURVEY_H
#define HEXBARROW_RULES_RUN_SURVEY_H

#include "rules/turn/turn.h"

void survey_run(const World *world, View *view);

#endif
