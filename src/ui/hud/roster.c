#include "ui/hud/roster.h"

#include "base/text.h"
#include "ui/hud/gauge.h"
#include "ui/map/tint.h"
#include "ui/map/token.h"
#include "ui/text/narrate.h"

enum {
    INDENT = 4, /* a chip and a blank */
    WIDEST_TAG = 5,
    STEADY_NAME_WIDTH = 13,
};

typedef enum {
    ROSTER_FULL,
    ROSTER_FOES_FULL, /* and a line for each attack that nobody in sight owns */
    ROSTER_LINE,
    ROSTER_PACKED,
} RosterForm;

/* Attacks that nobody in sight owns, and that are alike, are listed once. */
typedef struct {
    int count, headings;
    Threat list[THREAT_MAX];
} Intents;

static bool are_alike(const Threat *a, const Threat *b)
{
    bool same_source = a->source.name && b->source.name ? text_same(a->source.name, b->source.name)
                                                        : a->source.name == b->source.name;
    return a->owner == NO_ACTOR && b->owner == NO_ACTOR && a->delay == b->delay && same_source &&
           text_same(a->verb, b->verb);
}

static void gather(const View *view, Intents *intents)
{
    intents->count = intents->headings = 0;
    for (const Threat *threat = view->threats; threat < view->threats + view->threat_count;
         threat++) {
        int i = 0;
        while (i < intents->count && !are_alike(&intents->list[i], threat)) {
            i++;
        }
        if (i == intents->count) {
            if (i == 0 || intents->list[i - 1].delay != threat->delay) {
                intents->headings++;
            }
            intents->list[intents->count++] = *threat;
        } else if (threat->aims_at_you) {
            intents->list[i] = *threat;
        }
    }
}

static Cell chip_of(const Palette *palette, const View *view, const Threat *threat)
{
    const Foe *foe = view_foe(view, threat->owner);
    if (foe) {
        return tint_foe_chip(palette, view, foe);
    }
    uint32_t glyph = threat->unseen ? '?' : SIGN_MARKED;
    if (threat->source.name && threat->source.glyph) {
        glyph = palette_glyph(palette, &threat->source);
    }
    return (Cell){glyph, palette_badge(palette, tint_of_threat(view, threat))};
}

/* What follows a foe's glyph. The compact map has no room to say that it stands on a mark. */
static char marked_sign(const View *view, const Foe *foe)
{
    return foe && view_mark_at(view, foe->actor.at) ? SIGN_MARKED : ' ';
}

static void write_chip(Pen *pen, Cell chip, char sign)
{
    Style side = chip.style;
    side.flags &= ~(uint32_t)STYLE_UNDERLINE;
    pen_cell(pen, (Cell){' ', side});
    pen_cell(pen, chip);
    pen_cell(pen, (Cell){(uint32_t)sign, side});
    pen_skip(pen, 1);
}

static Wording life_of(const Foe *foe)
{
    return worded("%d/%d", foe->actor.life, actor_stat(&foe->actor, STAT_LIFE));
}

static bool has_room_for_adjective(const Foe *foe, int width)
{
    return INDENT + text_width(narrate_foe_name(foe).text) + text_width(life_of(foe).text) < width;
}

/* An elite's adjective gives way to its name, and then a name's first word to its last. */
static void write_foe(const View *view, const Foe *foe, Color color, Pen *pen)
{
    int width = pen_room(pen);
    write_chip(pen, tint_foe_chip(pen->palette, view, foe), marked_sign(view, foe));
    pen_write_right(pen, INK_FAINT, "%s", life_of(foe).text);
    if (foe->mutation.name && has_room_for_adjective(foe, width)) {
        pen_colored(pen, foe->mutation.color, foe->mutation.name);
        pen_skip(pen, 1);
    } else if (foe->mutation.name) {
        pen_colored(pen, foe->mutation.color, "★");
    }
    pen_colored(pen, color, narrate_short_name(foe->look.name, pen_room(pen)));
}

/* Foes that are bound together have one bar, under the first of them. */
static bool shares_bar(const View *view, const Foe *foe)
{
    for (const Foe *other = view->foes; other < foe; other++) {
        if (actor_has(&other->actor, TRAIT_BOUND) && !actor_has(&other->actor, TRAIT_INERT)) {
            return actor_has(&foe->actor, TRAIT_BOUND);
        }
    }
    return false;
}

/* What else there is to know of it, if anything. */
static void add_notes(LineColumn *column, const View *view, const Foe *foe, Importance of_foe)
{
    bool is_keeper = foe->actor.role == ROLE_KEEPER || foe->phase_count > 1;
    Importance importance = is_keeper || of_foe < IMPORTANCE_DETAIL ? of_foe : IMPORTANCE_DETAIL;
    if (is_keeper && !shares_bar(view, foe) && !column->palette->lean) {
        Pen pen = column_add(column, importance);
        pen_skip(&pen, INDENT);
        gauge_write_foe(foe, &pen);
    }
    Buffer notes = {0}, conditions = {0};
    narrate_conditions(foe, &conditions);
    if (foe->mutation.name && !has_room_for_adjective(foe, column->rect.width)) {
        buffer_printf(&notes, "★ %s%s", foe->mutation.name, conditions.length > 0 ? ", " : "");
    }
    buffer_add_text(&notes, buffer_text(&conditions));
    buffer_free(&conditions);
    if (notes.length > 0) {
        Pen pen = column_add(column, importance);
        pen_skip(&pen, INDENT);
        column_wrap(column, &pen, INK_BREATH, notes.bytes);
    }
    if (foe->next_verb) {
        Pen pen = column_add(column, importance);
        pen_skip(&pen, INDENT);
        pen_text(&pen, INK_FAINT, view_threat_of(view, foe->actor.id, NULL) ? "then: " : "later: ");
        column_wrap(column, &pen, INK_FAINT, foe->next_verb);
    }
    buffer_free(&notes);
}

/* "-4" is life that you lose if you stay, and "(4)" a blow that is aimed elsewhere. */
static Wording tag_of(const Threat *threat)
{
    if (threat->damage <= 0) {
        return worded(threat->aims_at_you ? "!" : "()");
    }
    if (threat->aims_at_you) {
        return worded("%s%d", threat->follows ? "×" : "-", threat->damage);
    }
    return worded("(%d)", threat->damage);
}

static Ink ink_of(const Threat *threat)
{
    return threat->aims_at_you ? INK_HARM : INK_PLAIN;
}

static bool is_first_of(const View *view, const Foe *foe, const Threat *threat)
{
    const Threat *first = view_threat_of(view, foe->actor.id, NULL);
    return first && first->delay == threat->delay && first->verb == threat->verb;
}

/* An attack's second line: "claw 4   hits you". */
static void add_blow(LineColumn *column, const Threat *threat)
{
    char blow[48];
    text_format(blow, sizeof blow, threat->damage > 0 ? "%s %d" : "%s", threat->verb,
                threat->damage);
    Pen pen = column_add(column, IMPORTANCE_VITAL);
    pen_skip(&pen, INDENT);
    if (threat->follows || threat->aims_at_you) {
        const char *aim = threat->follows ? "follows" : "hits you";
        bool fits = text_width(blow) + text_width(aim) < pen_room(&pen);
        pen_write_right(&pen, INK_HARM, "%s", fits ? aim : "you");
    }
    column_wrap(column, &pen, INK_PLAIN, blow);
}

static bool land_together(const Threat *a, const Threat *b)
{
    return a->owner == b->owner && a->delay == b->delay;
}

/* Adds the nth, and with it those of the same foe that follow, since a foe that is named twice
 * would pass for two. Returns how many it has added. */
static int add_intent(LineColumn *column, const View *view, const Intents *intents, int nth,
                      RosterForm form)
{
    const Threat *threat = &intents->list[nth];
    const Foe *foe = view_foe(view, threat->owner);
    Color tint = tint_of_threat(view, threat);
    if (form == ROSTER_FOES_FULL) {
        form = foe ? ROSTER_FULL : ROSTER_LINE;
    } else if (!foe && threat->source.name && text_same(threat->source.name, threat->verb)) {
        form = ROSTER_LINE; /* a flood floods */
    }
    Pen pen = column_add(column, IMPORTANCE_VITAL);
    if (form == ROSTER_FULL && foe) {
        write_foe(view, foe, tint, &pen);
    } else {
        write_chip(&pen, chip_of(column->palette, view, threat), marked_sign(view, foe));
        bool has_tag = form != ROSTER_FULL && (threat->damage > 0 || threat->aims_at_you);
        pen_write_right(&pen, ink_of(threat), "%s", has_tag ? tag_of(threat).text : "");
        pen_colored(&pen, tint,
                    threat->source.name ? narrate_short_name(threat->source.name, pen_room(&pen))
                                        : "something");
    }
    int count = 1;
    if (form == ROSTER_FULL) {
        add_blow(column, threat);
        while (foe && nth + count < intents->count && land_together(threat, threat + count)) {
            add_blow(column, threat + count++);
        }
    }
    if (foe && is_first_of(view, foe, threat)) {
        add_notes(column, view, foe, IMPORTANCE_FOE);
    }
    return count;
}

static void write_packed(const View *view, const Threat *threat, Pen *pen)
{
    pen_cell(pen, chip_of(pen->palette, view, threat));
    pen_text(pen, ink_of(threat), tag_of(threat).text);
    pen_skip(pen, 1);
}

static void add_intents(LineColumn *column, const View *view, const Intents *intents,
                        RosterForm form)
{
    Pen pen = {0};
    for (int i = 0; i < intents->count;) {
        const Threat *threat = &intents->list[i];
        if (i == 0 || threat->delay != threat[-1].delay) {
            if (threat->delay > 1) {
                column_heading(column, IMPORTANCE_VITAL, INK_WARNING,
                               worded("In %d turns", threat->delay).text);
            } else {
                column_heading(column, IMPORTANCE_VITAL, INK_HARM, "Strikes next");
            }
            pen = (Pen){0};
        }
        if (form != ROSTER_PACKED) {
            i += add_intent(column, view, intents, i, form);
            continue;
        }
        if (pen_room(&pen) <= text_width(tag_of(threat).text)) {
            pen = column_add(column, IMPORTANCE_VITAL);
        }
        write_packed(view, threat, &pen);
        i++;
    }
}

/* Those with no attack declared, of one awareness. Furniture has no row. */
static bool is_idle(const View *view, const Foe *foe, Awareness awareness)
{
    return foe->actor.awareness == awareness && !actor_has(&foe->actor, TRAIT_INERT) &&
           !view_threat_of(view, foe->actor.id, NULL);
}

static int count_idle(const View *view, Awareness awareness)
{
    int count = 0;
    for (int i = 0; i < view->foe_count; i++) {
        count += is_idle(view, &view->foes[i], awareness);
    }
    return count;
}

/* Those that do not hunt give way to the player's steps. */
static void add_idle(LineColumn *column, const View *view, Awareness awareness, const char *title)
{
    Importance importance = awareness == AWARENESS_HUNTING ? IMPORTANCE_FOE : IMPORTANCE_LEVEL;
    int count = count_idle(view, awareness);
    bool packed = count >= column_room(column, importance);
    if (count > 0) {
        column_heading(column, importance, INK_PLAIN, title);
    }
    Pen pen = {0};
    for (const Foe *foe = view->foes; foe < view->foes + view->foe_count; foe++) {
        if (!is_idle(view, foe, awareness)) {
            continue;
        }
        if (!packed || pen_room(&pen) < WIDEST_TAG) {
            pen = column_add(column, importance);
        }
        if (packed) {
            pen_cell(&pen, tint_foe_chip(column->palette, view, foe));
            pen_write(&pen, INK_FAINT, "%d ", foe->actor.life);
        } else {
            write_foe(view, foe, COLOR_NONE, &pen);
            add_notes(column, view, foe, importance);
        }
    }
}

/* `foe` is NULL for an attack that nobody in sight owns. */
static void write_steady(const View *view, const Foe *foe, const Threat *threat, Pen *pen)
{
    const Look *look = foe ? &foe->look : &threat->source;
    Pen name = *pen;
    name.margin = pen->at.column + STEADY_NAME_WIDTH;
    pen_write(&name, INK_PLAIN, "%c%c", look->name && look->glyph ? look->glyph : '?',
              marked_sign(view, foe));
    if (foe) {
        pen_write_right(&name, INK_PLAIN, foe->proof ? "[%d]" : "%d", foe->actor.life);
    }
    pen_text(&name, INK_PLAIN,
             look->name ? narrate_short_name(look->name, pen_room(&name)) : "something");
    pen_skip(pen, STEADY_NAME_WIDTH + 1);
    if (threat && threat->delay > 1) {
        pen_write(pen, INK_PLAIN, "%s in %d", tag_of(threat).text, threat->delay);
    } else if (threat) {
        pen_text(pen, INK_PLAIN, tag_of(threat).text);
    } else if (foe->actor.awareness == AWARENESS_ASLEEP) {
        pen_text(pen, INK_PLAIN, "asleep");
    }
}

/* For a slow link: each foe keeps one line, on which only its figures change, and other attacks
 * come after them. False if there is no room for that. */
static bool add_steady(LineColumn *column, const View *view, const Intents *intents)
{
    int lines = intents->count;
    for (const Foe *foe = view->foes; foe < view->foes + view->foe_count; foe++) {
        lines += is_idle(view, foe, foe->actor.awareness);
    }
    if (lines > column_room(column, IMPORTANCE_VITAL)) {
        return false;
    }
    column_add(column, IMPORTANCE_GAP);
    for (const Foe *foe = view->foes; foe < view->foes + view->foe_count; foe++) {
        const Threat *threat = view_threat_of(view, foe->actor.id, NULL);
        if (threat || !actor_has(&foe->actor, TRAIT_INERT)) {
            Pen pen = column_add(column, IMPORTANCE_VITAL);
            write_steady(view, foe, threat, &pen);
        }
    }
    for (int i = 0; i < intents->count; i++) {
        const Threat *threat = &intents->list[i];
        const Foe *foe = view_foe(view, threat->owner);
        if (!foe || !is_first_of(view, foe, threat)) {
            Pen pen = column_add(column, IMPORTANCE_VITAL);
            write_steady(view, foe, threat, &pen);
        }
    }
    return true;
}

/* The fullest that leaves room for a hunter or two, and for the best steps. */
static RosterForm choose_form(const LineColumn *column, const View *view, const Intents *intents,
                              int step_lines)
{
    int hunters = count_idle(view, AWARENESS_HUNTING);
    int room = column_room(column, IMPORTANCE_VITAL) - intents->headings;
    int spare = room - intents->count - step_lines - (hunters > 0 ? int_min(hunters, 2) + 1 : 0);
    int owned = 0;
    for (int i = 0; i < intents->count; i++) {
        owned += view_foe(view, intents->list[i].owner) ? 1 : 0;
    }
    if (owned <= spare) {
        return intents->count <= spare ? ROSTER_FULL : ROSTER_FOES_FULL;
    }
    return intents->count <= room ? ROSTER_LINE : ROSTER_PACKED;
}

void roster_add(LineColumn *column, const View *view, int step_lines)
{
    Intents intents;
    gather(view, &intents);
    if (column->palette->lean && add_steady(column, view, &intents)) {
        return;
    }
    add_intents(column, view, &intents, choose_form(column, view, &intents, step_lines));
    add_idle(column, view, AWARENESS_HUNTING, "Hunting you");
    add_idle(column, view, AWARENESS_WANDERING, "Wandering");
    add_idle(column, view, AWARENESS_WATCHING, "On watch");
    add_idle(column, view, AWARENESS_ASLEEP, "Asleep");
}

static void write_foes(const View *view, Pen *pen)
{
    for (const Foe *foe = view->foes; foe < view->foes + view->foe_count; foe++) {
        bool is_named = view->foe_count * (text_width(foe->look.name) + 8) <= pen_room(pen);
        if (pen_room(pen) >= WIDEST_TAG && !actor_has(&foe->actor, TRAIT_INERT)) {
            pen_skip(pen, 1);
            pen_cell(pen, tint_foe_chip(pen->palette, view, foe));
            pen_write(pen, INK_PLAIN, " %s%s%d", is_named ? foe->look.name : "",
                      is_named ? " " : "", foe->actor.life);
        }
    }
}

int roster_draw_folded(const View *view, const Palette *palette, Rect rect, Canvas *canvas)
{
    Canvas nowhere = {0};
    Intents intents;
    gather(view, &intents);
    int line = 0;
    Pen pen = pen_on_line(canvas ? canvas : &nowhere, palette, rect, line);
    for (int i = 0; i < intents.count; i++) {
        const Threat *threat = &intents.list[i];
        char when[16] = "";
        if (i == 0 || threat->delay != threat[-1].delay) {
            text_format(when, sizeof when, threat->delay > 1 ? "in %d: " : "next: ", threat->delay);
        }
        if (text_width(when) + text_width(tag_of(threat).text) >= pen_room(&pen)) {
            pen = pen_on_line(pen.canvas, palette, rect, ++line);
        }
        pen_text(&pen, INK_FAINT, when);
        write_packed(view, threat, &pen);
    }
    write_foes(view, &pen);
    return line + 1;
}
