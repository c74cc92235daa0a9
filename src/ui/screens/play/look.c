#include "ui/screens/play/look.h"

#include "ui/screens/lobby/graves.h"
#include "ui/screens/notice.h"
#include "ui/screens/pages/page.h"
#include "ui/screens/play/command.h"
#include "ui/screens/play/cursor.h"
#include "ui/screens/screen.h"
#include "ui/screens/verbs.h"
#include "ui/text/inspect.h"
#include "ui/text/narrate.h"
#include "ui/text/sights.h"

static void show_look(Ui *ui, const Screen *screen, Hud *hud)
{
    const Hex *cursor = screen->state;
    const View *view = ui->play.view;
    cursor_show(hud, *cursor);
    narrate_hex(view, ui->display.layout, *cursor, &hud->note);
    inspect_hex(view, ui->display.layout, ui_run_is_over(ui) ? NULL : ui_previewer(ui), *cursor,
                &hud->note);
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
    } else if (view_way_at(ui->play.view, hex)) {
        ui_do(ui, VERB_WAYS);
    } else if (item) {
        page_open(ui, DEF_ITEM, item->floor.item.def);
    } else if (spot.known == KNOWN_NOT) {
        ui_say(ui, "You know nothing of that hex yet.");
    } else if (hex_equal(hex, ui->play.view->player.at) && spot.terrain == TERRAIN_ID_FLOOR) {
        ui_do(ui, VERB_CHARACTER);
    } else {
        page_open(ui, DEF_TERRAIN, spot_top(spot));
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

static const ScreenType SCREEN_LOOK = {
    .state_size = sizeof(Hex), .show = show_look, .press = press_look};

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
