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

void narrate_reward(const WayOn *way, Buffer *out)
{
    if (way->has_shrine) {
        buffer_printf(out, "%s%sshrine", way->reward.name ? way->reward.name : "",
                      way->reward.name ? " " : "");
    } else {
        buffer_add_text(out, way->reward.name ? way->reward.name : "the way out");
    }
}

void narrate_way(const View *view, const WayOn *way, Buffer *out)
{
    buffer_add_text(out, "Below: ");
    if (way->land.name && way->place.stratum != view->place.stratum) {
        buffer_printf(out, "%s, and ", way->land.name);
    }
    narrate_reward(way, out);
    buffer_add_char(out, '.');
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

void narrate_offer(const View *view, Buffer *out)
{
    bool has_just_given = events_have(&view->events, EVENT_BLESSED);
    if (view->journey.blessings > 0) {
        buffer_printf(out, "The shrine offers %d %sboons, one at a time",
                      1 + view->journey.blessings, has_just_given ? "more " : "");
    } else {
        buffer_printf(out, "The shrine offers %s boon", has_just_given ? "one more" : "one");
    }
}

void narrate_clock(const View *view, Buffer *out)
{
    const char *what = view->waker.name ? narrate_short_name(view->waker.name, 0) : "collapse";
    if (view->clock == 0) {
        buffer_printf(out, view->waker.name ? "%s is awake!" : "%s under way!",
                      capitalised(what).text);
    } else if (view->clock != NO_CLOCK && view->clock <= CLOCK_SHOWN_FROM) {
        buffer_printf(out, "%s in ", capitalised(what).text);
        narrate_count(view->clock, "turn", "turns", out);
    }
}
