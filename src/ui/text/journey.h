/* What hangs over a level and what lies below it, in plain words. An `out` is appended to. */
#ifndef HEXBARROW_UI_TEXT_JOURNEY_H
#define HEXBARROW_UI_TEXT_JOURNEY_H

#include "base/buffer.h"
#include "ui/text/narrate.h"
#include "view/view.h"

/* Whether the player stands on a shrine that would take their grave goods. */
bool journey_can_trade(const View *view);

/* "Push shrine", "armoury". */
Wording narrate_reward(const WayOn *way);

/* "Below: the Drowned Caves, and Push shrine. Omen: Darkness. Rite: Light the Beacons." */
void narrate_way(const View *view, const WayOn *way, Buffer *out);

/* A line for the omen of a place and one for its rite, with their prose or with their rules. */
typedef enum {
    TELL_PROSE,
    TELL_RULES,
} FortuneWords;

void narrate_fortune(const Content *content, Place place, FortuneWords telling, Buffer *out);

/* "The shrine offers 2 boons, one at a time". */
Wording narrate_offer(const View *view);

/* What a capstone that the player holds does for a boon, as a line; nothing if none does. */
void narrate_mastery(const View *view, const BoonDef *boon, Buffer *out);

/* "Collapse in 12 turns"; nothing while it is far off. */
Wording narrate_clock(const View *view);

#endif
