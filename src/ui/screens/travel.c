/* Choosing where to travel: by cursor, on the map or the whole level; by name; or from a list. */
#include "ui/map/overview.h"
#include "ui/screens/cursor.h"
#include "ui/screens/modes.h"
#include "ui/text/narrate.h"
#include "ui/text/sights.h"

static const Mode MODE_HEX_NAME;
static const Mode MODE_PLACES;

static bool can_travel(const Ui *ui)
{
    return ui_shown_view(ui) == ui->view && !ui_run_is_over(ui);
}

static void travel_to(Ui *ui, Hex goal)
{
    if (hex_equal(goal, ui->view->player.at)) {
        ui_say(ui, "You are there already.");
    } else {
        ui_set_off(ui, (Errand){.kind = ERRAND_TRAVEL, .goal = goal});
    }
}

static void show_route(Ui *ui, const Screen *screen, Stage *stage)
{
    const View *view = ui_shown_view(ui);
    stage->hud.view = view;
    cursor_show(screen, stage);
    narrate_hex(view, ui->display.layout, screen->cursor, &stage->note);
    if (!can_travel(ui)) {
        stage_hint(stage, "Tab", "next");
        stage_hint(stage, "Esc", "back");
        return;
    }
    if (autopilot_route(ui->pilot, view, screen->cursor, &stage->route)) {
        stage->hud.overlay.route = stage->route.hexes;
        stage->hud.overlay.route_length = stage->route.count;
    } else if (!hex_equal(screen->cursor, view->player.at)) {
        buffer_add_text(&stage->note, " You know no safe way there.");
    }
    stage_hint(stage, "Enter", "go");
    stage_hint(stage, "Tab", "next");
    stage_hint(stage, "#", "hex name");
    stage_hint(stage, "Esc", "back");
    stage_verb(stage, ui, VERB_SURVEY, "places");
    stage_verb(stage, ui, VERB_DESCEND, "way on");
}

static void find_way_on(Ui *ui, Screen *screen, const HexList *places)
{
    for (int i = 0; i < places->count; i++) {
        if (view_flags(ui_shown_view(ui), places->hexes[i]) & TERRAIN_EXIT) {
            screen->cursor = places->hexes[i];
            return;
        }
    }
    ui_say(ui, "The way on has not been found yet.");
}

static bool press_travel(Ui *ui, Screen *screen, Input input)
{
    HexList places;
    sights_list(ui_shown_view(ui), SIGHTS_PLACES, &places);
    bool travels = can_travel(ui);
    if (input.verb == VERB_DESCEND) {
        find_way_on(ui, screen, &places);
    } else if (travels && input.verb != VERB_OVERVIEW && cursor_confirmed(ui, screen, input)) {
        travel_to(ui, screen->cursor);
    } else if (travels && input.key.code == '#') {
        ui_open(ui, &MODE_HEX_NAME);
    } else if (travels && input.verb == VERB_SURVEY) {
        ui_open(ui, &MODE_PLACES);
    } else {
        return cursor_move(ui, screen, input, &places);
    }
    return true;
}

static void show_travel(Ui *ui, const Screen *screen, Stage *stage)
{
    buffer_add_text(&stage->prompt, "Travel:");
    show_route(ui, screen, stage);
}

const Mode MODE_TRAVEL = {.show = show_travel, .press = press_travel};

static void show_overview(Ui *ui, const Screen *screen, Stage *stage)
{
    stage->whole_level = true;
    show_route(ui, screen, stage);
}

/* The whole level has a scale of its own, so its clicks do not go by the camera. */
static bool press_overview(Ui *ui, Screen *screen, Input input)
{
    if (input.key.code != KEYCODE_CLICK) {
        return press_travel(ui, screen, input);
    }
    Rect window = regions_for(ui->window.width, ui->window.height).overview;
    Hex hex;
    if (!overview_hex(&ui->display, ui_shown_view(ui), window, input.key.at, &hex)) {
        return false;
    }
    if (hex_equal(hex, screen->cursor) && can_travel(ui)) {
        travel_to(ui, hex);
    } else {
        screen->cursor = hex;
    }
    return true;
}

const Mode MODE_OVERVIEW = {.show = show_overview, .press = press_overview};

static bool typed_hex(const Ui *ui, Hex *hex)
{
    const Grid *grid = &ui->view->grid;
    return hex_from_name(ui->entry, hex) && hex->x < grid->width && grid_contains(grid, *hex);
}

static void show_hex_name(Ui *ui, const Screen *screen, Stage *stage)
{
    Screen under = screen[-1];
    Hex hex;
    if (typed_hex(ui, &hex)) {
        under.cursor = hex;
    }
    under.mode->show(ui, &under, stage);
    buffer_cut(&stage->prompt, 0);
    buffer_printf(&stage->prompt, "Travel to hex: %s_", ui->entry);
    stage->hud.hint_count = 0;
    stage_hint(stage, "Enter", "go");
    stage_hint(stage, "Esc", "back");
}

static bool press_hex_name(Ui *ui, Screen *screen, Input input)
{
    (void)screen;
    Hex hex;
    if (input.key.code != KEYCODE_ENTER) {
        return ui_type(ui, input.key.code, HEX_NAME_SIZE - 2);
    }
    if (typed_hex(ui, &hex)) {
        travel_to(ui, hex);
    } else if (hex_from_name(ui->entry, &hex)) {
        ui_say(ui, "There is no hex %s on this level.", ui->entry);
    } else {
        ui_say(ui, "A hex's name is four digits, as in 0412.");
    }
    return true;
}

static const Mode MODE_HEX_NAME = {.show = show_hex_name, .press = press_hex_name};

static void fill_places(Ui *ui, const Screen *screen, Panel *panel)
{
    (void)screen;
    const View *view = ui->view;
    Sheet *sheet = &panel->body;
    panel->title = "Travel to";
    panel->width = 50;
    panel_hint(panel, "Enter", "go");
    panel_hint(panel, "Esc", "back");
    HexList places;
    sights_list(view, SIGHTS_PLACES, &places);
    for (int i = 0; i < places.count; i++) {
        Hex hex = places.hexes[i];
        const KnownItem *item = view_item_at(view, hex);
        Buffer thing = {0};
        Buffer place = {0};
        narrate_thing(view, hex, &thing);
        narrate_place(view, ui->display.layout, hex, &place);
        sheet_add(sheet,
                  (SheetRow){ROW_CHOICE, sheet_text(sheet, "%s", thing.bytes),
                             .look = item ? &item->look
                                          : &view->terrain[view_spot(view, hex).terrain].def.look,
                             .aside = sheet_text(sheet, "%s", place.bytes),
                             .value = grid_index(&view->grid, hex)});
        buffer_free(&thing);
        buffer_free(&place);
    }
    if (places.count == 0) {
        sheet_prose(sheet, INK_FAINT, "You know of no item, shrine or way on here yet.");
    }
}

static void pick_place(Ui *ui, Screen *screen, int index)
{
    (void)screen;
    travel_to(ui, grid_hex(&ui->view->grid, index));
}

static const Mode MODE_PLACES = {.fill = fill_places, .pick = pick_place};
