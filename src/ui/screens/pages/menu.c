/* The menu of every command. */
#include "ui/screens/screen.h"
#include "ui/screens/verbs.h"

/* The game itself comes first, since much of that has no key. */
static const Topic MENU_ORDER[] = {TOPIC_GAME, TOPIC_KNOWING, TOPIC_ACTING, TOPIC_GOING};

static void fill_menu(Ui *ui, const Screen *screen, Panel *panel)
{
    (void)screen;
    Sheet *sheet = &panel->body;
    panel->title = "Menu";
    panel->width = 30;
    hints_add(&panel->hints, "Enter", "choose");
    hints_add(&panel->hints, "Esc", "back");
    sheet_add(sheet, (SheetRow){ROW_CHOICE, "Back to the game", .key = "Esc", .value = VERB_MENU});
    for (int i = 0; i < COUNT_OF(MENU_ORDER); i++) {
        for (Verb verb = 0; verb < VERB_MENU; verb++) {
            const VerbInfo *info = verb_info(verb);
            uint32_t code = keymap_key(&ui->keymap, verb, 0);
            if (info->topic == MENU_ORDER[i] && ui_can(ui, verb)) {
                sheet_add(sheet, (SheetRow){ROW_CHOICE, info->label,
                                            .key = sheet_text(sheet, "%s", keyname_of(code).text),
                                            .hotkey = code, .value = (int)verb});
            }
        }
    }
}

static void pick_verb(Ui *ui, Screen *screen, int verb)
{
    (void)screen;
    ui_close(ui);
    if (verb != VERB_MENU) {
        ui_do(ui, (Verb)verb);
    }
}

static const ScreenType SCREEN_MENU = {.fill = fill_menu, .pick = pick_verb};

void menu_open(Ui *ui)
{
    ui_open(ui, &SCREEN_MENU);
}

static void fill_give_up(Ui *ui, const Screen *screen, Panel *panel)
{
    (void)screen;
    panel->title = "Give up this run?";
    panel->width = 42;
    hints_add(&panel->hints, "Enter", "give up");
    hints_add(&panel->hints, "Esc", "play on");
    sheet_prose(&panel->body, INK_PLAIN,
                sheet_text(&panel->body,
                           "It will end here, at depth %d, for good. To stop for now and come "
                           "back to it, save and quit instead.",
                           ui->play.view->place.depth));
}

static bool press_give_up(Ui *ui, Screen *screen, Input input)
{
    (void)screen;
    if (input.key.code == KEYCODE_ENTER) {
        ui->request = (Request){REQUEST_PLAY, .command.kind = COMMAND_GIVE_UP};
        ui_close_all(ui);
    }
    return input.key.code == KEYCODE_ENTER;
}

static const ScreenType SCREEN_GIVE_UP = {.fill = fill_give_up, .press = press_give_up};

void menu_give_up(Ui *ui)
{
    ui_open(ui, &SCREEN_GIVE_UP);
    ui_guard(ui);
}
