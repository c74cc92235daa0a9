#include "ui/hud/sidebar.h"

#include "base/text.h"
#include "ui/hud/act_list.h"
#include "ui/hud/compass.h"
#include "ui/hud/gauge.h"
#include "ui/hud/level_notes.h"
#include "ui/hud/regions.h"
#include "ui/hud/roster.h"
#include "ui/text/narrate.h"
#include "ui/text/sights.h"

enum {
    MAX_PIPS = 7,
    HEADING_LINES = 2, /* with its gap */
    ROOMY_HEIGHT = 30,
    ROOMY_WIDTH = 26,
};

static int loss_of(const Hud *hud)
{
    if (hud->has_loss) {
        return hud->loss;
    }
    return hud->compass ? hud->compass->steps[COMPASS_WAIT].harm : 0;
}

static void write_life(const Hud *hud, Pen *pen)
{
    const Actor *player = &hud->view->player;
    bool is_low = life_is_low(player);
    pen_text(pen, INK_FAINT, "Life ");
    pen_write(pen, is_low ? INK_HARM : INK_STRONG, "%d/%d%s", int_max(player->life, 0),
              actor_stat(player, STAT_LIFE), is_low ? "!" : "");
}

static void write_breath(const Actor *player, int gap, Pen *pen)
{
    int most = actor_stat(player, STAT_BREATH);
    if (most > MAX_PIPS) {
        pen_write(pen, INK_BREATH, "%d/%d●", player->breath, most);
        return;
    }
    for (int i = 0; i < most; i++) {
        pen_cell(pen,
                 (Cell){i < player->breath ? U'●' : U'○', palette_ink(pen->palette, INK_BREATH)});
        pen_skip(pen, gap);
    }
}

static Ink status_ink(Status status)
{
    return status_is_harmful(status) ? INK_HARM : INK_GOOD;
}

static void add_statuses(LineColumn *column, const Actor *player)
{
    Pen pen = {0};
    for (Status status = 0; status < STATUS_COUNT; status++) {
        if (actor_is(player, status)) {
            if (pen_room(&pen) < text_width(status_name(status)) + 3) {
                pen = column_add(column, IMPORTANCE_VITAL);
            }
            pen_write(&pen, status_ink(status), "%s %d", status_name(status),
                      player->statuses[status]);
            pen_skip(&pen, 2);
        }
    }
}

static void add_gap_if_roomy(LineColumn *column)
{
    if (column->rect.height >= ROOMY_HEIGHT) {
        column_add(column, IMPORTANCE_GAP);
    }
}

static void write_loss(const Hud *hud, const char *by_staying, Pen *pen)
{
    const char *when = hud->has_loss ? "if you do" : by_staying;
    bool is_fatal = !hud->has_loss && hud->compass->steps[COMPASS_WAIT].fatal;
    Wording loss = is_fatal ? worded("die") : worded("-%d", loss_of(hud));
    pen_write_right(pen, INK_HARM, "%s %s", loss.text,
                    pen_room(pen) > text_width(when) + 4 ? when : "");
}

static void add_vitals(LineColumn *column, const Hud *hud)
{
    const View *view = hud->view;
    Pen pen = column_add(column, IMPORTANCE_VITAL);
    Wording land = capitalised(view->practice ? "practice" : view->stratum.name);
    pen_text(&pen, INK_TITLE, *hud->heading ? hud->heading : land.text);
    pen = column_add(column, IMPORTANCE_VITAL);
    pen_write_right(&pen, INK_FAINT, "Turn %d", view->turn);
    pen_write(&pen, INK_PLAIN, "Depth %d", view->place.depth);
    add_gap_if_roomy(column);
    pen = column_add(column, IMPORTANCE_VITAL);
    write_life(hud, &pen);
    if (loss_of(hud) > 0) {
        write_loss(hud, column->rect.width >= ROOMY_WIDTH ? "if you stay" : "here", &pen);
    }
    if (!column->palette->lean) {
        pen = column_add(column, IMPORTANCE_VITAL);
        gauge_write_player(&view->player, loss_of(hud), &pen);
    }
    add_gap_if_roomy(column);
    pen = column_add(column, IMPORTANCE_VITAL);
    pen_text(&pen, INK_FAINT, "Breath ");
    write_breath(&view->player, 1, &pen);
}

/* The steps that make a weapon strike; in a narrow sidebar, the first. A recording has none. */
static void add_weapon_steps(LineColumn *column, const View *view, DefId weapon)
{
    const Perks *perks = view->content ? &view->content->items[weapon].perks : NULL;
    int count = perks ? perks->action_count : 0;
    count = column->rect.width >= ROOMY_WIDTH ? count : int_min(count, 1);
    for (int i = 0; i < count && trigger_is_footwork(perks->actions[i].trigger); i++) {
        const Action *action = &perks->actions[i];
        Pen pen = column_add(column, i == 0 ? IMPORTANCE_DETAIL : IMPORTANCE_GAP);
        pen_text(&pen, INK_FAINT, TRIGGERS[action->trigger].footwork.hint);
        if (i > 0 && text_width(action->verb) + 3 <= pen_room(&pen)) {
            pen_write_right(&pen, INK_FAINT, "%s %d", action->verb, part_damage(&action->parts[0]));
        }
    }
}

/* The weapon comes first, and in a small window has the place to itself. */
static void add_gear(LineColumn *column, const View *view, bool explains)
{
    for (ItemKind kind = 0; kind < ITEM_KIND_COUNT; kind++) {
        for (int slot = 0; slot < view->hero.item_count; slot++) {
            if (view->hero.pack[slot].worn && view->pack_kinds[slot] == kind &&
                (kind == ITEM_WEAPON || column->rect.height > REGIONS_FULL_ROWS)) {
                Pen pen = column_add(column, IMPORTANCE_DETAIL);
                const char *note = view->pack_notes[slot] ? view->pack_notes[slot] : "";
                pen_write_right(&pen, kind == ITEM_WEAPON ? INK_KEY : INK_FAINT, "%s", note);
                const char *name = narrate_short_name(view->pack_looks[slot].name, pen_room(&pen));
                pen_text(&pen, INK_PLAIN, capitalised(name).text);
                if (kind == ITEM_WEAPON && explains) {
                    add_weapon_steps(column, view, view->hero.pack[slot].def);
                }
            }
        }
    }
}

/* These matter in a fight. */
static void add_resting_boons(LineColumn *column, const View *view)
{
    for (int i = 0, listed = 0; i < view->hero.boon_count; i++) {
        int rest = view->hero.rests[PERK_FIRST_BOON + i];
        if (rest > 0) {
            if (listed++ == 0) {
                column_heading(column, IMPORTANCE_LEVEL, INK_PLAIN, "Recovering");
            }
            Pen pen = column_add(column, IMPORTANCE_LEVEL);
            pen_write_right(&pen, INK_FAINT, "in %d", rest);
            pen_text(&pen, INK_FAINT, capitalised(view->boon_names[i]).text);
        }
    }
}

/* These are listed whole, or not at all. */
static void add_ready_boons(LineColumn *column, const View *view)
{
    for (int i = 0, listed = 0; i < view->hero.boon_count; i++) {
        if (view->hero.rests[PERK_FIRST_BOON + i] == 0) {
            if (listed == 0) {
                column_heading(column, IMPORTANCE_SPARE, INK_PLAIN, "Boons");
            }
            Pen pen =
                listed++ == 0 ? column_add(column, IMPORTANCE_SPARE) : column_continue(column);
            pen_text(&pen, INK_PLAIN, capitalised(view->boon_names[i]).text);
        }
    }
}

static void write_glyph(const Look *look, Pen *pen)
{
    pen_cell(pen,
             (Cell){palette_glyph(pen->palette, look), palette_color(pen->palette, look->color)});
}

static void add_item(LineColumn *column, Importance importance, const Look *look, int count)
{
    Pen pen = column_add(column, importance);
    pen_skip(&pen, 1);
    write_glyph(look, &pen);
    pen_skip(&pen, 2);
    if (count > 1) {
        pen_write_right(&pen, INK_FAINT, "×%d", count);
    }
    column_wrap(column, &pen, INK_PLAIN, look->name);
}

typedef struct {
    const Look *look;
    int count;
} Pile;

/* Spare gear is left out. Where the list would be cut, or would come and go with the foes above it,
 * the pack is one line of glyphs. */
static void add_pack(LineColumn *column, const View *view, bool may_list)
{
    static const Look GOODS = {"grave goods", '$', .color = COLOR_GOLD};
    Pile things[PACK_SIZE + 1];
    int count = 0;
    for (int slot = 0; slot < view->hero.item_count; slot++) {
        if (!item_kind_is_worn(view->pack_kinds[slot])) {
            things[count++] = (Pile){&view->pack_looks[slot], view->hero.pack[slot].count};
        }
    }
    if (view->journey.goods > 0) {
        things[count++] = (Pile){&GOODS, view->journey.goods};
    }
    if (count == 0) {
        return;
    }
    if (may_list && count + HEADING_LINES <= column_room(column, IMPORTANCE_PACK)) {
        column_heading(column, IMPORTANCE_PACK, INK_PLAIN, "Pack");
        for (int i = 0; i < count; i++) {
            add_item(column, IMPORTANCE_PACK, things[i].look, things[i].count);
        }
        return;
    }
    Pen pen = column_add_apart(column, IMPORTANCE_LEVEL);
    pen_text(&pen, INK_FAINT, "Pack ");
    for (int i = 0; i < count; i++) {
        write_glyph(things[i].look, &pen);
        bool has_room_for_gaps = pen_room(&pen) >= 2 * (count - i - 1);
        pen_skip(&pen, has_room_for_gaps ? 1 : 0);
    }
}

static void add_items_in_sight(LineColumn *column, const View *view)
{
    for (int i = 0, listed = 0; i < view->item_count; i++) {
        const KnownItem *item = &view->items[i];
        if (view_spot(view, item->floor.at).known == KNOWN_SEEN) {
            if (listed++ == 0) {
                column_heading(column, IMPORTANCE_SPARE, INK_PLAIN, "In sight");
            }
            add_item(column, IMPORTANCE_SPARE, &item->look, item->floor.item.count);
        }
    }
}

static void add_legend(LineColumn *column)
{
    static const char *const SIGNS[][2] = {
        {"→3", "lands next"},    {"(7)", "lands in 2 turns"}, {"✓", "a safe step"},
        {"-3", "you lose life"}, {"»4", "you deal damage"},   {"KO", "you kill"},
    };
    column_heading(column, IMPORTANCE_LEGEND, INK_PLAIN, "Signs");
    for (int i = 0; i < COUNT_OF(SIGNS); i++) {
        Pen pen = column_add(column, IMPORTANCE_LEGEND);
        pen_text(&pen, INK_STRONG, SIGNS[i][0]);
        pen.at.column = 4;
        pen_text(&pen, INK_FAINT, SIGNS[i][1]);
    }
}

void sidebar_draw(const Display *display, const Hud *hud, Rect rect, Canvas *canvas)
{
    const View *view = hud->view;
    int rose = compass_height(display, hud);
    Rect foot = {rect.left, rect.top + rect.height - rose, rect.width, rose};
    int gap = rose > 0 && rect.height >= ROOMY_HEIGHT ? 1 : 0;
    rect.height -= rose + gap;
    LineColumn column;
    column_open(&column, &display->palette, rect, canvas->charset);
    bool is_calm = view->foe_count + view->threat_count == 0;
    bool is_roomy = rect.height + rose >= ROOMY_HEIGHT;
    add_vitals(&column, hud);
    add_gear(&column, view, is_roomy || view->place.depth == 1);
    add_statuses(&column, &view->player);
    level_notes_add_urgent(&column, view);
    roster_add(&column, view, act_list_lines(hud));
    if (!display->palette.lean) {
        act_list_add(&column, hud);
        add_items_in_sight(&column, view);
    }
    column_begin_foot(&column);
    add_resting_boons(&column, view);
    if (is_calm && !display->palette.lean) {
        level_notes_add_ways(&column, view);
        add_ready_boons(&column, view);
    }
    level_notes_add(&column, view);
    if (!display->palette.lean) {
        add_pack(&column, view, is_roomy || (view->threat_count == 0 && !sights_has_hunter(view)));
    }
    if (rose == 0 && hud->compass && !is_calm &&
        (view->practice || (is_roomy && view->place.depth == 1))) {
        add_legend(&column);
    }
    if (column_room(&column, IMPORTANCE_VITAL) < 0) { /* a crowd's attacks need its rows */
        column.rect.height += rose;
    } else if (rose > 0) {
        compass_draw(display, hud, foot, canvas);
    }
    column_close(&column, canvas);
}

void sidebar_draw_folded(const Display *display, const Hud *hud, Rect rect, Canvas *canvas)
{
    const View *view = hud->view;
    int growth = roster_draw_folded(view, &display->palette, rect, NULL) - 1;
    rect.top -= growth;
    rect.height += growth;
    canvas_fill(canvas, rect, ' ', palette_surface(&display->palette, SURFACE_PANEL));
    Pen pen = pen_on_line(canvas, &display->palette, rect, 0);
    pen_write_right(&pen, INK_PLAIN, "Depth %d Turn %d", view->place.depth, view->turn);
    write_life(hud, &pen);
    pen_skip(&pen, 1);
    write_breath(&view->player, 0, &pen);
    for (Status status = 0; status < STATUS_COUNT; status++) {
        if (actor_is(&view->player, status)) {
            pen_write(&pen, status_ink(status), " %s", status_name(status));
        }
    }
    roster_draw_folded(view, &display->palette, rect_inset(rect, 0, 1), canvas);
    pen = pen_on_line(canvas, &display->palette, rect, rect.height - 1);
    compass_write_line(display, hud, &pen);
}
