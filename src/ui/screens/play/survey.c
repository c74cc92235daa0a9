/* All that is in sight, and what each step would do, as one page of words. */

#include "ui/map/step_label.h"
#include "ui/screens/play/command.h"
#include "ui/screens/screen.h"
#include "ui/screens/verbs.h"
#include "ui/text/forecast.h"
#include "ui/text/inspect.h"
#include "ui/text/journey.h"
#include "ui/text/narrate.h"
#include "ui/text/sights.h"

enum {
    SURVEY_MOST = 8 /* of one kind, but for foes: a lake of fire needs only its near shore */
};

static void survey_hex(Ui *ui, const View *view, Sights kind, Hex hex, Sheet *sheet)
{
    char name[HEX_NAME_SIZE];
    hex_name(hex, name);
    bool is_thing = kind == SIGHTS_FOES || kind == SIGHTS_ITEMS;
    Wording what = is_thing ? narrate_thing(view, hex) : narrate_ground(view, hex);
    Buffer line = {0};
    buffer_printf(&line, "%s, %s, on %s.",
                  kind == SIGHTS_MARKS ? "Marked hex" : capitalised(what.text).text,
                  narrate_place(view, ui->display.layout, hex).text, name);
    if (kind == SIGHTS_FOES) {
        bool is_live = view == ui->play.view && !ui_run_is_over(ui);
        inspect_foe(view, ui->display.layout, is_live ? ui_previewer(ui) : NULL,
                    view_foe_at(view, hex), &line);
    } else if (view_way_at(view, hex) && kind == SIGHTS_LANDMARKS) {
        buffer_add_char(&line, ' ');
        narrate_way(view, view_way_at(view, hex), &line);
    } else if (kind == SIGHTS_MARKS) {
        buffer_add_char(&line, ' ');
        narrate_mark(view, view_mark_at(view, hex), &line);
    }
    sheet_prose(sheet, INK_PLAIN, buffer_text(&line));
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
        Verb verb = waits ? VERB_WAIT : ui_step_verb(ui, (Direction)step);
        Preview preview =
            waits ? compass->steps[step] : step_beside_waiting(compass, (Direction)step);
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
        {"Foes", SIGHTS_FOES},
        {"Threats", SIGHTS_MARKS},
        {"Items", SIGHTS_ITEMS},
        {"Exits and shrines", SIGHTS_LANDMARKS},
        {"Doors", SIGHTS_DOORS},
        {"Dangerous ground", SIGHTS_HAZARDS},
        {"Machines and relics", SIGHTS_FIXTURES},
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
