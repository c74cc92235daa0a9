/* The menu of every command. */
#include "ui/screens/screen.h"
#include "ui/screens/verbs.h"

enum {
    TAB_GAME,
    TAB_COMMANDS,
};

/* What is about the map is a command; the rest of the game's own verbs have no better place. */
static int tab_of(Verb verb)
{
    const VerbInfo *info = verb_info(verb);
    bool is_about_map = verb == VERB_VIEW || verb == VERB_ZOOM_IN || verb == VERB_ZOOM_OUT;
    return (info->topic == TOPIC_GAME && !is_about_map) || verb == VERB_CODEX ? TAB_GAME
                                                                              : TAB_COMMANDS;
}

static void fill_menu(Ui *ui, const Screen *screen, Panel *panel)
{
    Sheet *sheet = &panel->body;
    panel->title = "Menu";
    panel->width = 32;
    hints_add(&panel->hints, "Enter", "choose");
    hints_add(&panel->hints, "Esc", "back");
    if (ui->play.view) {
        panel->tabs[TAB_GAME] = "Game";
        panel->tabs[TAB_COMMANDS] = "Commands";
    }
    sheet_add(sheet, (SheetRow){ROW_CHOICE, ui->play.view ? "Back to the game" : "Back",
                                .key = "Esc", .value = VERB_MENU});
    for (Verb verb = VERB_WAIT; verb < VERB_MENU; verb++) {
        if (tab_of(verb) == screen->mark.tab && ui_can(ui, verb)) {
            const char *key =
                sheet_text(sheet, "%s", keyname_of(keymap_key(&ui->keymap, verb, 0)).text);
            const char *label =
                verb == VERB_QUIT && ui_run_is_over(ui) ? "Quit" : verb_info(verb)->label;
            sheet_add(sheet, (SheetRow){ROW_CHOICE, label, .key = key, .value = (int)verb});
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

/* A command's own key works on either tab. */
static bool press_menu(Ui *ui, Screen *screen, Input input)
{
    bool is_command = input.verb != VERB_NONE && !verb_is_step(input.verb) && !input_cycle(input);
    if (is_command && ui_can(ui, input.verb)) {
        pick_verb(ui, screen, (int)input.verb);
        return true;
    }
    return false;
}

static const ScreenType SCREEN_MENU = {.fill = fill_menu, .press = press_menu, .pick = pick_verb};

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
        ui->request = (Request){.kind = REQUEST_PLAY, .command.kind = COMMAND_GIVE_UP};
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
