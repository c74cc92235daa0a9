#include "ui/screens/play/look.h"
#include "ui/screens/lobby/graves.h"

#include "ui/screens/notice.h"
#include "ui/screens/pages/page.h"
#include "ui/screens/play/command.h"
#include "ui/screens/play/cursor.h"
#include "ui/screens/screen.h"
#include "ui/screens/verbs.h"
#include "ui/text/forecast.h"
#include "ui/text/journey.h"
#include "ui/text/narrate.h"
#include "ui/text/sights.h"

static void add_foe(Ui *ui, const View *view, const Foe *foe, Buffer *out)
{
    buffer_add_char(out, ' ');
    narrate_foe(view, ui->display.layout, foe, out);
    if (view == ui->play.view && !ui_run_is_over(ui) && !actor_has(&foe->actor, TRAIT_INERT)) {
        buffer_add_char(out, ' ');
        narrate_odds(preview_odds(ui_previewer(ui), foe->actor.id), out);
    }
}

static void add_mutation(const View *view, const Foe *foe, Buffer *out)
{
    if (foe->mutation.name) {
        buffer_printf(out, " %s: %s", capitalised(foe->mutation.name).text,
                      content_def(view->content, DEF_MUTATION, foe->actor.mutation)->text);
    }
}

static void show_look(Ui *ui, const Screen *screen, Hud *hud)
{
    const Hex *cursor = screen->state;
    const View *view = ui->play.view;
    const Foe *foe = view_foe_at(view, *cursor);
    const Mark *mark = view_mark_at(view, *cursor);
    cursor_show(hud, *cursor);
    narrate_hex(view, ui->display.layout, *cursor, &hud->note);
    if (foe) {
        add_foe(ui, view, foe, &hud->note);
        add_mutation(view, foe, &hud->note);
    } else if (journey_way_at(view, *cursor)) {
        buffer_add_char(&hud->note, ' ');
        narrate_way(view, journey_way_at(view, *cursor), &hud->note);
    } else {
        narrate_gist(view, *cursor, &hud->note);
    }
    if (mark) {
        buffer_add_text(&hud->note, " ");
        narrate_mark(mark, &hud->note);
    }
    graves_read_out(ui, *cursor, &hud->note);
    buffer_add_text(&hud->prompt, "Look:");
    hints_add(&hud->hints, "Tab", "next");
    hints_add(&hud->hints, "Enter", "read more");
    hints_add(&hud->hints, "Esc", "done");
    ui_hint(ui, &hud->hints, VERB_TRAVEL, "travel there");
}

static void read_more(Ui *ui, Hex hex)
{
    const Foe *foe = view_foe_at(ui->play.view, hex);
    const KnownItem *item = view_item_at(ui->play.view, hex);
    Spot spot = view_spot(ui->play.view, hex);
    if (foe) {
        page_open_foe(ui, &foe->actor);
    } else if (journey_way_at(ui->play.view, hex)) {
        ui_do(ui, VERB_WAYS);
    } else if (item) {
        page_open(ui, DEF_ITEM, item->floor.item.def);
    } else if (spot.known == KNOWN_NOT) {
        ui_say(ui, "You know nothing of that hex yet.");
    } else if (hex_equal(hex, ui->play.view->player.at) && spot.terrain == TERRAIN_ID_FLOOR) {
        ui_do(ui, VERB_CHARACTER);
    } else {
        page_open(ui, DEF_TERRAIN, spot.cloud == NO_CLOUD ? spot.terrain : spot.cloud);
    }
}

static bool press_look(Ui *ui, Screen *screen, Input input)
{
    Hex *cursor = screen->state;
    HexList stops;
    sights_list(ui->play.view, SIGHTS_ALL, &stops);
    if (input.key.code == KEYCODE_RIGHT_CLICK) { /* it looks at another hex, or has done */
        Hex hex;
        if (!camera_hex(&ui->display.camera, input.key.at, &hex) || hex_equal(hex, *cursor)) {
            return false;
        }
        *cursor = hex;
    } else if (input.verb != VERB_LOOK && cursor_confirmed(ui, *cursor, input)) {
        read_more(ui, *cursor);
    } else if (input.verb == VERB_TRAVEL && ui_can(ui, VERB_TRAVEL)) {
        ui_set_off(ui, (Errand){.kind = ERRAND_TRAVEL, .goal = *cursor});
    } else {
        return cursor_move(ui, cursor, input, &stops);
    }
    return true;
}

static const ScreenType SCREEN_LOOK = {sizeof(Hex), .show = show_look, .press = press_look};

void look_at(Ui *ui, Hex hex)
{
    Screen *screen = ui_open(ui, &SCREEN_LOOK);
    *(Hex *)screen->state = hex;
    screen->verb = VERB_LOOK;
}

void look_open(Ui *ui)
{
    look_at(ui, ui->play.view->player.at);
}

void look_at_nearest(Ui *ui)
{
    HexList sights;
    sights_list(ui->play.view, SIGHTS_ALL, &sights);
    if (sights.count > 0) {
        look_at(ui, sights.hexes[0]);
    } else {
        ui_say(ui, "There is nothing of note in sight.");
    }
}

enum {
    SURVEY_MOST = 8 /* of one kind, but for foes: a lake of fire needs only its near shore */
};

static void survey_hex(Ui *ui, const View *view, Sights kind, Hex hex, Sheet *sheet)
{
    Buffer thing = {0};
    Buffer line = {0};
    char name[HEX_NAME_SIZE];
    hex_name(hex, name);
    if (kind == SIGHTS_FOES || kind == SIGHTS_ITEMS) {
        narrate_thing(view, hex, &thing);
    } else {
        narrate_ground(view, hex, &thing);
    }
    buffer_add_text(&line,
                    capitalised(kind == SIGHTS_MARKS ? "marked hex" : buffer_text(&thing)).text);
    buffer_add_text(&line, ", ");
    narrate_place(view, ui->display.layout, hex, &line);
    buffer_printf(&line, ", on %s.", name);
    if (kind == SIGHTS_FOES) {
        add_foe(ui, view, view_foe_at(view, hex), &line);
    } else if (journey_way_at(view, hex) && kind == SIGHTS_LANDMARKS) {
        buffer_add_char(&line, ' ');
        narrate_way(view, journey_way_at(view, hex), &line);
    } else if (kind == SIGHTS_MARKS) {
        buffer_add_char(&line, ' ');
        narrate_mark(view_mark_at(view, hex), &line);
    }
    sheet_prose(sheet, INK_PLAIN, buffer_text(&line));
    buffer_free(&thing);
    buffer_free(&line);
}

static void survey_self(const View *view, Sheet *sheet)
{
    char name[HEX_NAME_SIZE];
    hex_name(view->player.at, name);
    sheet_prose(sheet, INK_PLAIN,
                sheet_text(sheet, "You are on %s, with %d of %d life and %d breath.%s", name,
                           view->player.life, actor_stat(&view->player, STAT_LIFE),
                           view->player.breath, view->foe_count ? "" : " No foe is in sight."));
}

static void survey_steps(Ui *ui, Sheet *sheet)
{
    const Compass *compass = ui_compass(ui);
    if (!compass) {
        return;
    }
    sheet_heading(sheet, "Your steps");
    for (int step = 0; step <= COMPASS_WAIT; step++) {
        Layout layout = ui->display.layout;
        bool waits = step == COMPASS_WAIT;
        Verb verb = waits ? VERB_WAIT : (Verb)layout_heading(layout, (Direction)step);
        Preview preview = compass->steps[step];
        preview.verb = waits && !preview.verb ? "wait" : preview.verb;
        Buffer line = {0};
        buffer_printf(&line, "Key %s, %s: ", ui_key_name(ui, verb).text,
                      waits ? "here" : layout_direction_name(layout, (Direction)step));
        narrate_preview(preview, &line);
        sheet_prose(sheet, INK_PLAIN, buffer_text(&line));
        buffer_free(&line);
    }
}

static void fill_survey(Ui *ui, const Screen *screen, Panel *panel)
{
    static const struct {
        const char *heading;
        Sights kind;
    } PARTS[] = {
        {"Foes", SIGHTS_FOES},   {"Threats", SIGHTS_MARKS},
        {"Items", SIGHTS_ITEMS}, {"Exits and shrines", SIGHTS_LANDMARKS},
        {"Doors", SIGHTS_DOORS}, {"Dangerous ground", SIGHTS_HAZARDS},
    };
    (void)screen;
    const View *view = ui_shown_view(ui);
    Sheet *sheet = &panel->body;
    panel->title = "In sight";
    panel->width = PANEL_WIDE;
    hints_add(&panel->hints, "Esc", "close");
    survey_self(view, sheet);
    for (int part = 0; part < COUNT_OF(PARTS); part++) {
        HexList hexes;
        sights_list(view, PARTS[part].kind, &hexes);
        bool crowded = PARTS[part].kind == SIGHTS_MARKS || PARTS[part].kind == SIGHTS_HAZARDS;
        int shown = crowded ? int_min(hexes.count, SURVEY_MOST) : hexes.count;
        if (shown > 0) {
            sheet_heading(sheet, PARTS[part].heading);
        }
        for (int i = 0; i < shown; i++) {
            survey_hex(ui, view, PARTS[part].kind, hexes.hexes[i], sheet);
        }
        if (shown < hexes.count) {
            sheet_prose(sheet, INK_PLAIN,
                        sheet_text(sheet, "And %d more, no nearer.", hexes.count - shown));
        }
    }
    if (view == ui->play.view) {
        survey_steps(ui, sheet);
    }
}

static const ScreenType SCREEN_SURVEY = {.fill = fill_survey};

void survey_open(Ui *ui)
{
    ui_open(ui, &SCREEN_SURVEY);
}
