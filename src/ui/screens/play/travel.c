/* Choosing where to travel: by cursor, on the map or the whole level; by name; or from a list. */
#include "ui/input/entry.h"
#include "ui/map/overview.h"
#include "ui/screens/notice.h"
#include "ui/screens/play/command.h"
#include "ui/screens/play/cursor.h"
#include "ui/screens/screen.h"
#include "ui/screens/verbs.h"
#include "ui/text/narrate.h"
#include "ui/text/sights.h"

static const ScreenType SCREEN_HEX_NAME;
static const ScreenType SCREEN_PLACES;

static bool can_travel(const Ui *ui)
{
    return ui_shown_view(ui) == ui->play.view && !ui_run_is_over(ui);
}

static void travel_to(Ui *ui, Hex goal)
{
    if (hex_equal(goal, ui->play.view->player.at)) {
        ui_say(ui, "You are there already.");
    } else {
        ui_set_off(ui, (Errand){.kind = ERRAND_TRAVEL, .goal = goal});
    }
}

static void show_route(Ui *ui, const Screen *screen, Hud *hud)
{
    const Hex *cursor = screen->state;
    const View *view = ui_shown_view(ui);
    hud->view = view;
    cursor_show(hud, *cursor);
    narrate_hex(view, ui->display.layout, *cursor, &hud->note);
    if (!can_travel(ui)) {
        hints_add(&hud->hints, "Tab", "next");
        hints_add(&hud->hints, "Esc", "back");
        return;
    }
    if (autopilot_route(ui->play.pilot, view, *cursor, &hud->route)) {
        hud->overlay.route = hud->route.hexes;
        hud->overlay.route_length = hud->route.count;
    } else if (!hex_equal(*cursor, view->player.at)) {
        buffer_add_text(&hud->note, " You know no safe way there.");
    }
    hints_add(&hud->hints, "Enter", "go");
    hints_add(&hud->hints, "Tab", "next");
    hints_add(&hud->hints, "#", "hex name");
    hints_add(&hud->hints, "Esc", "back");
    ui_hint(ui, &hud->hints, VERB_SURVEY, "places");
    ui_hint(ui, &hud->hints, VERB_DESCEND, "way on");
}

static bool press_travel(Ui *ui, Screen *screen, Input input)
{
    Hex *cursor = screen->state;
    HexList places;
    sights_list(ui_shown_view(ui), SIGHTS_PLACES, &places);
    bool travels = can_travel(ui);
    if (input.verb == VERB_DESCEND) {
        if (!sights_find(ui_shown_view(ui), TERRAIN_EXIT, cursor)) {
            ui_say(ui, "The way on has not been found yet.");
        }
    } else if (travels && input.verb != VERB_OVERVIEW && cursor_confirmed(ui, *cursor, input)) {
        travel_to(ui, *cursor);
    } else if (travels && input.key.code == '#') {
        ui_open(ui, &SCREEN_HEX_NAME);
    } else if (travels && input.verb == VERB_SURVEY) {
        ui_open(ui, &SCREEN_PLACES);
    } else {
        return cursor_move(ui, cursor, input, &places);
    }
    return true;
}

static void show_travel(Ui *ui, const Screen *screen, Hud *hud)
{
    buffer_add_text(&hud->prompt, "Travel:");
    show_route(ui, screen, hud);
}

static const ScreenType SCREEN_TRAVEL = {
    .state_size = sizeof(Hex), .show = show_travel, .press = press_travel};

static void show_overview(Ui *ui, const Screen *screen, Hud *hud)
{
    hud->whole_level = true;
    show_route(ui, screen, hud);
}

/* The whole level has a scale of its own, so its clicks do not go by the camera. */
static bool press_overview(Ui *ui, Screen *screen, Input input)
{
    Hex *cursor = screen->state;
    if (input.key.code != KEYCODE_CLICK) {
        return press_travel(ui, screen, input);
    }
    Rect window = regions_for(ui->window.width, ui->window.height).overview;
    Hex hex;
    if (!overview_hex(&ui->display, ui_shown_view(ui), window, input.key.at, &hex)) {
        return false;
    }
    if (hex_equal(hex, *cursor) && can_travel(ui)) {
        travel_to(ui, hex);
    } else {
        *cursor = hex;
    }
    return true;
}

static const ScreenType SCREEN_OVERVIEW = {
    .state_size = sizeof(Hex), .show = show_overview, .press = press_overview};

static bool typed_hex(const Ui *ui, const TextEntry *entry, Hex *hex)
{
    const Grid *grid = &ui->play.view->grid;
    return hex_from_name(entry->text, hex) && hex->x < grid->width && grid_contains(grid, *hex);
}

static void show_hex_name(Ui *ui, const Screen *screen, Hud *hud)
{
    const TextEntry *entry = screen->state;
    Screen under = *screen->under;
    Hex hex;
    if (typed_hex(ui, entry, &hex)) {
        under.state = &hex;
    }
    under.type->show(ui, &under, hud);
    buffer_cut(&hud->prompt, 0);
    buffer_printf(&hud->prompt, "Travel to hex: %s_", entry->text);
    hud->hints.count = 0;
    hints_add(&hud->hints, "Enter", "go");
    hints_add(&hud->hints, "Esc", "back");
}

static bool press_hex_name(Ui *ui, Screen *screen, Input input)
{
    TextEntry *entry = screen->state;
    Hex hex;
    if (input.key.code != KEYCODE_ENTER) {
        return entry_type(entry, input.key.code, HEX_NAME_SIZE - 2);
    }
    if (typed_hex(ui, entry, &hex)) {
        travel_to(ui, hex);
    } else if (hex_from_name(entry->text, &hex)) {
        ui_say(ui, "There is no hex %s on this level.", entry->text);
    } else {
        ui_say(ui, "A hex's name is four digits, as in 0412.");
    }
    return true;
}

static const ScreenType SCREEN_HEX_NAME = {
    .state_size = sizeof(TextEntry), .show = show_hex_name, .press = press_hex_name};

static void fill_places(Ui *ui, const Screen *screen, Panel *panel)
{
    (void)screen;
    const View *view = ui->play.view;
    Sheet *sheet = &panel->body;
    panel->title = "Travel to";
    panel->width = 50;
    hints_add(&panel->hints, "Enter", "go");
    hints_add(&panel->hints, "Esc", "back");
    HexList places;
    sights_list(view, SIGHTS_PLACES, &places);
    for (int i = 0; i < places.count; i++) {
        Hex hex = places.hexes[i];
        const KnownItem *item = view_item_at(view, hex);
        SheetRow row = {ROW_CHOICE, .value = grid_index(&view->grid, hex)};
        row.text = arena_copy(&sheet->arena, narrate_thing(view, hex).text);
        row.look = item ? &item->look : &view_ground(view, hex)->def.look;
        row.aside = arena_copy(&sheet->arena, narrate_place(view, ui->display.layout, hex).text);
        sheet_add(sheet, row);
    }
    if (places.count == 0) {
        sheet_prose(sheet, INK_FAINT, "You know of no item, shrine or way on here yet.");
    }
}

static void pick_place(Ui *ui, Screen *screen, int index)
{
    (void)screen;
    travel_to(ui, grid_hex(&ui->play.view->grid, index));
}

static const ScreenType SCREEN_PLACES = {.fill = fill_places, .pick = pick_place};

void travel_open(Ui *ui)
{
    *(Hex *)ui_open(ui, &SCREEN_TRAVEL)->state = ui_shown_view(ui)->player.at;
}

void travel_open_overview(Ui *ui)
{
    *(Hex *)ui_open(ui, &SCREEN_OVERVIEW)->state = ui_shown_view(ui)->player.at;
}
