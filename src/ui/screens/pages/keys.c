/* Giving a command another key. */
#include "ui/screens/notice.h"
#include "ui/screens/screen.h"
#include "ui/screens/verbs.h"

static void rebind(Ui *ui, Verb verb, uint32_t code)
{
    Settings settings = ui->settings;
    Input holder = keymap_read(&ui->keymap, (Key){.code = code});
    if (holder.verb != VERB_NONE && holder.verb != verb && !holder.running) {
        ui_say(ui, "That key is taken from \"%s\".", verb_info(holder.verb)->label);
    }
    keymap_rebind(&settings.keys, verb, code);
    ui_change_settings(ui, &settings);
}

static void fill_wait_for_key(Ui *ui, const Screen *screen, Panel *panel)
{
    (void)ui;
    panel->title = verb_info(*(Verb *)screen->state)->label;
    panel->width = 40;
    hints_add(&panel->hints, "Esc", "leave it as it is");
    sheet_prose(&panel->body, INK_STRONG, "Press the new key.");
}

static bool press_new_key(Ui *ui, Screen *screen, Input input)
{
    Verb verb = *(Verb *)screen->state;
    uint32_t code = input.key.code;
    if (code == KEYCODE_ESCAPE || !*keyname_of(code).text) {
        return false;
    }
    if (key_is_reserved(code, verb)) {
        ui_say(ui, "%s cannot be rebound.", keyname_of(code).text);
    } else {
        ui_close(ui);
        rebind(ui, verb, code);
    }
    return true;
}

static const ScreenType SCREEN_NEW_KEY = {
    .state_size = sizeof(Verb), .fill = fill_wait_for_key, .press = press_new_key};

static void fill_keys(Ui *ui, const Screen *screen, Panel *panel)
{
    (void)screen;
    panel->title = "Keys";
    panel->width = PANEL_PAGE;
    hints_add(&panel->hints, "Enter", "change");
    hints_add(&panel->hints, "Backspace", "default");
    hints_add(&panel->hints, "Esc", "back");
    for (Verb verb = 0; verb < VERB_MENU; verb++) {
        Buffer keys = {0};
        keymap_spell(&ui->keymap.keys[verb], &keys);
        sheet_add(&panel->body,
                  (SheetRow){ROW_CHOICE, verb_info(verb)->label,
                             .ink = ui->settings.keys.rebound[verb] ? INK_KEY : INK_PLAIN,
                             .aside = sheet_text(&panel->body, "%s", buffer_text(&keys)),
                             .value = (int)verb});
        buffer_free(&keys);
    }
}

static bool press_keys(Ui *ui, Screen *screen, Input input)
{
    bool resets = input.key.code == KEYCODE_BACKSPACE || input.key.code == KEYCODE_DELETE;
    if (resets) {
        rebind(ui, (Verb)screen->mark.choice, NO_KEY);
    }
    return resets;
}

static void pick_key(Ui *ui, Screen *screen, int verb)
{
    (void)screen;
    *(Verb *)ui_open(ui, &SCREEN_NEW_KEY)->state = (Verb)verb;
}

static const ScreenType SCREEN_KEYS = {.fill = fill_keys, .press = press_keys, .pick = pick_key};

void keys_open(Ui *ui)
{
    ui_open(ui, &SCREEN_KEYS);
}
