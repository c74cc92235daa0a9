/* What grave goods buy at a shrine. */
#ifndef HEXBARROW_RULES_RUN_GOODS_H
#define HEXBARROW_RULES_RUN_GOODS_H

#include "rules/turn/turn.h"

Refusal goods_check_trade(Turn *turn, Command command);
void goods_trade(Turn *turn, Command command);

#endif
