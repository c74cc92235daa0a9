#include "ui/hud/roster.h"

#include "base/text.h"
#include "ui/map/tint.h"
#include "ui/text/narrate.h"

static const struct {
    const char *word;
    const char *sign;
} AWARENESSES[AWARENESS_COUNT] = {
    [AWARENESS_ASLEEP] = {"asleep", "zz"},
    [AWARENESS_WATCHING] = {"watching", "?"},
    [AWARENESS_WANDERING] = {"wandering", "?"},
    [AWARENESS_HUNTING] = {"hunting you", ""},
};

static bool aims_at_you(const Threat *threat)
{
    return threat && threat->aims_at_you;
}

/* Lower is more pressing. */
static int urgency(const View *view, const Foe *foe)
{
    const Threat *threat = view_threat_of(view, foe->actor.id, NULL);
    int rank = aims_at_you(threat)                         ? 0
               : threat                                    ? 1
               : foe->actor.awareness == AWARENESS_HUNTING ? 2
                                                           : 3;
    return rank * GRID_MAX_SIDE + grid_distance(&view->grid, view->player.at, foe->actor.at);
}

static void sort_by_urgency(const View *view, const Foe *foes[HEX_LIST_MAX])
{
    for (int i = 0; i < view->foe_count; i++) {
        int place = i;
        for (; place > 0 && urgency(view, foes[place - 1]) > urgency(view, &view->foes[i]);
             place--) {
            foes[place] = foes[place - 1];
        }
        foes[place] = &view->foes[i];
    }
}

static Ink intent_ink(const Threat *threat)
{
    return aims_at_you(threat) ? INK_HARM : threat ? INK_WARNING : INK_FAINT;
}

/* "*4" is a blow that will hit you, and "(4)" one that is aimed elsewhere. */
static void intent_sign(const Foe *foe, const Threat *threat, char *out, size_t size)
{
    if (aims_at_you(threat) && threat->damage > 0) {
        text_format(out, size, "%s%d", threat->follows ? "×" : "*", threat->damage);
    } else if (threat && threat->damage > 0) {
        text_format(out, size, "(%d)", threat->damage);
    } else if (threat) {
        text_copy(out, size, aims_at_you(threat) ? "*" : "!");
    } else {
        text_copy(out, size, AWARENESSES[foe->actor.awareness].sign);
    }
}

static void write_intent(const Foe *foe, const Threat *threat, Pen *pen)
{
    bool is_terse = false; /* to leave room for its statuses */
    for (Status status = 0; status < STATUS_COUNT; status++) {
        is_terse |= actor_is(&foe->actor, status);
    }
    if (!threat) {
        bool goes_unsaid = is_terse && foe->actor.awareness == AWARENESS_HUNTING;
        pen_text(pen, INK_FAINT, goes_unsaid ? "" : AWARENESSES[foe->actor.awareness].word);
        return;
    }
    char verb[48];
    verb_third_person(threat->verb, verb, sizeof verb);
    pen_write(pen, intent_ink(threat), "%s%s", verb,
              aims_at_you(threat) && !is_terse ? " you" : "");
    if (is_terse) {
        char sign[16];
        intent_sign(foe, threat, sign, sizeof sign);
        pen_write(pen, intent_ink(threat), " %s", sign);
        return;
    }
    if (threat->damage > 0) {
        pen_write(pen, intent_ink(threat), " for %d", threat->damage);
    }
    pen_text(pen, intent_ink(threat), threat->follows ? " ×" : "");
}

static void write_details(const Foe *foe, const Threat *threat, Pen *pen)
{
    static const char *const ROLES[ROLE_COUNT] = {
        [ROLE_GUARDIAN] = "guardian", [ROLE_KEEPER] = "keeper"};
    pen_skip(pen, 2);
    int start = pen->at.column;
    write_intent(foe, threat, pen);
    for (Status status = 0; status < STATUS_COUNT; status++) {
        if (actor_is(&foe->actor, status)) {
            pen_write(pen, INK_BREATH, "%s%s", pen->at.column > start ? ", " : "",
                      narrate_status(&foe->actor, status));
        }
    }
    const char *role = ROLES[foe->actor.role];
    if (role && pen_room(pen) > text_width(role)) {
        pen_write_right(pen, INK_FAINT, "%s", role);
    }
}

static void write_facing(const Display *display, const View *view, const Foe *foe, Pen *pen)
{
    pen_cell(pen, tint_foe_chip(&display->palette, view, foe));
    pen_cell(pen, (Cell){layout_arrow(display->layout, foe->actor.facing),
                         palette_color(&display->palette, foe->look.color)});
}

static void write_heading(const Display *display, const View *view, const Foe *foe,
                          const Threat *threat, const char *sign, Pen *pen)
{
    write_facing(display, view, foe, pen);
    pen_write_right(pen, INK_PLAIN, "%d/%d", foe->actor.life, actor_stat(&foe->actor, STAT_LIFE));
    pen_write_right(pen, intent_ink(threat), "%s", sign);
    pen_write(pen, INK_PLAIN, " %s", foe->look.name);
}

/* Returns the lines used. */
static int draw_foes(const Display *display, const View *view, Rect rect, Canvas *canvas)
{
    const Foe *foes[HEX_LIST_MAX];
    sort_by_urgency(view, foes);
    bool all_fit = view->foe_count <= rect.height;
    int listed = all_fit ? view->foe_count : rect.height - 1;
    int detailed = rect.height - view->foe_count;
    int line = 0;
    for (int i = 0; i < listed; i++) {
        /* While all have their two lines they keep the order in which they act. */
        const Foe *foe = detailed >= view->foe_count ? &view->foes[i] : foes[i];
        const Threat *threat = view_threat_of(view, foe->actor.id, NULL);
        char sign[16] = "";
        if (i >= detailed) {
            intent_sign(foe, threat, sign, sizeof sign);
        }
        Pen pen = pen_on_line(canvas, &display->palette, rect, line++);
        write_heading(display, view, foe, threat, sign, &pen);
        if (i < detailed) {
            pen = pen_on_line(canvas, &display->palette, rect, line++);
            write_details(foe, threat, &pen);
        }
    }
    if (!all_fit && listed >= 0) {
        Pen pen = pen_on_line(canvas, &display->palette, rect, line++);
        pen_write(&pen, INK_FAINT, "+%d more ", view->foe_count - listed);
        for (int i = listed; i < view->foe_count; i++) {
            pen_cell(&pen, tint_foe_chip(&display->palette, view, foes[i]));
        }
    }
    return line;
}

void roster_draw(const Display *display, const View *view, Rect rect, Canvas *canvas)
{
    const Palette *palette = &display->palette;
    int line = draw_foes(display, view, rect, canvas);
    for (int i = 0; i < view->item_count && line < rect.height; i++) {
        const KnownItem *item = &view->items[i];
        if (view_spot(view, item->floor.at).known == KNOWN_SEEN) {
            Pen pen = pen_on_line(canvas, palette, rect, line++);
            pen_cell(&pen, (Cell){palette_glyph(palette, &item->look),
                                  palette_color(palette, item->look.color)});
            pen_write(&pen, INK_PLAIN, "  %s", item->look.name);
        }
    }
}

void roster_write_line(const Display *display, const View *view, Pen *pen)
{
    enum {
        ENTRY_WIDTH = 13,
        NAMED_WIDTH = 28,
    };
    const Foe *foes[HEX_LIST_MAX];
    sort_by_urgency(view, foes);
    bool has_names = view->foe_count * NAMED_WIDTH <= pen_room(pen);
    for (int i = 0; i < view->foe_count; i++) {
        if (pen_room(pen) < ENTRY_WIDTH) {
            pen_write(pen, INK_FAINT, "+%d", view->foe_count - i);
            return;
        }
        const Threat *threat = view_threat_of(view, foes[i]->actor.id, NULL);
        char sign[16];
        intent_sign(foes[i], threat, sign, sizeof sign);
        write_facing(display, view, foes[i], pen);
        pen_write(pen, INK_PLAIN, " %s%s%d", has_names ? foes[i]->look.name : "",
                  has_names ? " " : "", foes[i]->actor.life);
        pen_write(pen, intent_ink(threat), "%s%s  ", sign[0] ? " " : "", sign);
    }
}
