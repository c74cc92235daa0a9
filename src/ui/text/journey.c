#include "ui/text/journey.h"

#include "content/describe/describe.h"
#include "ui/text/narrate.h"

enum {
    CLOCK_SHOWN_FROM = 50
};

bool journey_can_trade(const View *view)
{
    return view->journey.goods > 0 && view->shrine != SHRINE_GUARDED &&
           (view_flags(view, view->player.at) & TERRAIN_SHRINE);
}

Wording narrate_reward(const WayOn *way)
{
    if (!way->reward.name) {
        return worded(way->has_shrine ? "shrine" : "the way out");
    }
    return worded("%s%s", way->reward.name, way->has_shrine ? " shrine" : "");
}

void narrate_way(const View *view, const WayOn *way, Buffer *out)
{
    buffer_add_text(out, "Below: ");
    if (way->land.name && way->place.stratum != view->place.stratum) {
        buffer_printf(out, "%s, and ", way->land.name);
    }
    buffer_printf(out, "%s.", narrate_reward(way).text);
    if (way->omen.name) {
        buffer_printf(out, " Omen: %s.", way->omen.name);
    }
    if (way->rite.name) {
        buffer_printf(out, " Rite: %s.", way->rite.name);
    }
}

static void narrate_def(const Content *content, DefKind kind, DefId id, FortuneWords telling,
                        Buffer *out)
{
    if (id == NO_DEF) {
        return;
    }
    const Def *def = content_def(content, kind, id);
    buffer_printf(out, "%s: %s. ", kind == DEF_OMEN ? "Omen" : "Rite", def->look.name);
    if (telling == TELL_RULES) {
        describe_def(content, kind, id, out);
    } else {
        buffer_printf(out, "%s\n", def->text);
    }
}

void narrate_fortune(const Content *content, Place place, FortuneWords telling, Buffer *out)
{
    narrate_def(content, DEF_OMEN, place.omen, telling, out);
    narrate_def(content, DEF_RITE, place.rite, telling, out);
}

Wording narrate_offer(const View *view)
{
    const char *more = events_have(&view->events, EVENT_BLESSED) ? "more " : "";
    if (view->journey.blessings == 0) {
        return worded("The shrine offers one %sboon", more);
    }
    return worded("The shrine offers %d %sboons, one at a time", 1 + view->journey.blessings, more);
}

void narrate_mastery(const View *view, const BoonDef *boon, Buffer *out)
{
    const BoonDef *capstone = hero_capstone_over(&view->hero, view->content, boon);
    if (capstone) {
        buffer_printf(out, "With %s, it ", capitalised(capstone->def.look.name).text);
        if (capstone->vigour > 0) {
            buffer_printf(out, "adds %d to your life, and ", capstone->vigour);
        }
        buffer_add_text(out, "recovers in half the time shown.\n");
    }
}

Wording narrate_clock(const View *view)
{
    if (view->clock == NO_CLOCK || view->clock > CLOCK_SHOWN_FROM) {
        return (Wording){""};
    }
    Wording what =
        capitalised(view->waker.name ? narrate_short_name(view->waker.name, 0) : "collapse");
    if (view->clock == 0) {
        return worded("%s %s!", what.text, view->waker.name ? "is awake" : "under way");
    }
    return worded("%s in %s", what.text, counted(view->clock, "turn", "turns").text);
}
