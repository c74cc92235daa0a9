/* Omens, ranks, rites, rewards and needs in plain words, as content/describe/describe.h has it. */
#ifndef HEXBARROW_CONTENT_DESCRIBE_DESCRIBE_RUN_H
#define HEXBARROW_CONTENT_DESCRIBE_DESCRIBE_RUN_H

#include "base/buffer.h"
#include "content/content.h"

/* Lines for all but its player's stats and its actions. */
void describe_twist(const Content *content, const Twist *twist, Buffer *out);

void describe_reward(const Content *content, const RewardDef *reward, Buffer *out);

/* One line: "Needs: kills by the room, at least 3; life lost, none." */
void describe_needs(const Criteria *needs, Buffer *out);

/* A few words, with no full stop: "kills by the room 1/3". What must stay at 0 is left out. */
void describe_progress(const Criteria *needs, const int deeds[DEED_COUNT], Buffer *out);

#endif
