/* The menu of every command, the options page, and past messages. */
#include <string.h>

#include "config/preference.h"
#include "ui/screens/modes.h"

/* The game itself comes first, since much of that has no key. */
static const Topic MENU_ORDER[] = {TOPIC_GAME, TOPIC_KNOWING, TOPIC_ACTING, TOPIC_GOING};

static void fill_menu(Ui *ui, const Screen *screen, Panel *panel)
{
    (void)screen;
    Sheet *sheet = &panel->body;
    panel->title = "Menu";
    panel->width = 30;
    panel_hint(panel, "Enter", "choose");
    panel_hint(panel, "Esc", "back");
    sheet_add(sheet, (SheetRow){ROW_CHOICE, "Back to the game", .key = "Esc", .value = VERB_MENU});
    for (int i = 0; i < COUNT_OF(MENU_ORDER); i++) {
        for (Verb verb = 0; verb < VERB_MENU; verb++) {
            const VerbInfo *info = verb_info(verb);
            uint32_t code = keymap_key(&ui->keymap, verb, 0);
            if (info->topic == MENU_ORDER[i] && ui_offers(ui, verb)) {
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

const Mode MODE_MENU = {.fill = fill_menu, .pick = pick_verb};

static void fill_options(Ui *ui, const Screen *screen, Panel *panel)
{
    (void)screen;
    panel->title = "Options";
    panel->width = 44;
    panel->detail_rows = 3;
    panel_hint(panel, "Enter", "or Left, Right: change");
    panel_hint(panel, "Esc", "back");
    for (Preference preference = 0; preference < PREFERENCE_COUNT; preference++) {
        const PreferenceInfo *info = preference_info(preference);
        sheet_add(&panel->body,
                  (SheetRow){ROW_CHOICE, info->label, .value = (int)preference,
                             .aside = info->choices[preference_get(&ui->settings, preference)]});
    }
}

static void describe_option(Ui *ui, const Screen *screen, int preference, Sheet *detail)
{
    (void)ui;
    (void)screen;
    sheet_prose(detail, INK_PLAIN, preference_info((Preference)preference)->help);
}

static void turn_option(Ui *ui, Preference preference, int way)
{
    Settings settings = ui->settings;
    int value = preference_get(&settings, preference) + way;
    preference_set(&settings, preference,
                   floor_mod(value, preference_info(preference)->choice_count));
    if (settings.hints && !ui->settings.hints) {
        ui->tips_seen = 0;
        ui->chores.save_hints = true;
    }
    ui_change_settings(ui, &settings);
}

static void pick_option(Ui *ui, Screen *screen, int preference)
{
    (void)screen;
    turn_option(ui, (Preference)preference, 1);
}

static bool press_options(Ui *ui, Screen *screen, Input input)
{
    int way = input.key.code == ' ' ? 1 : input_along(input, HEADING_RIGHT);
    if (way != 0) {
        turn_option(ui, (Preference)screen->mark.choice, way);
    }
    return way != 0;
}

const Mode MODE_OPTIONS = {
    .fill = fill_options, .press = press_options, .describe = describe_option, .pick = pick_option};

/* Those from the age `oldest` to the age `newest`. */
static void add_messages(Sheet *sheet, const Log *log, int oldest, int newest)
{
    static const Ink INKS[TONE_COUNT] = {INK_PLAIN, INK_GOOD, INK_WARNING, INK_HARM};
    int turn = -1;
    for (int age = oldest; age >= newest; age--) {
        const Message *message = log_message(log, age);
        SheetRow row = {.text = message->text, .ink = INKS[message->tone]};
        row.key = message->turn == turn ? "" : sheet_text(sheet, "%d", message->turn);
        if (message->repeats > 1) {
            row.text = sheet_text(sheet, "%s (×%d)", message->text, message->repeats);
        }
        sheet_add(sheet, row);
        turn = message->turn;
    }
}

static void add_complaints(Sheet *sheet, const char *lines)
{
    while (*lines) {
        size_t length = strcspn(lines, "\n");
        const char *text = arena_text(&sheet->arena, lines, length);
        sheet_add(sheet, (SheetRow){.text = text, .ink = INK_WARNING, .key = ""});
        lines += length + (lines[length] == '\n');
    }
}

static void fill_messages(Ui *ui, const Screen *screen, Panel *panel)
{
    (void)screen;
    panel->title = "Messages, by turn";
    panel->width = PANEL_WIDE;
    panel_hint(panel, "Up Down", "scroll");
    panel_hint(panel, "Esc", "back");
    const View *view = ui_shown_view(ui);
    int kept = log_count(&view->log);
    int since = view == ui->view ? int_min(view->log.total - ui->first_message, kept) : 0;
    add_messages(&panel->body, &view->log, kept - 1, since);
    add_complaints(&panel->body, buffer_text(&ui->complaints));
    add_messages(&panel->body, &view->log, since - 1, 0);
    if (panel->body.count == 0) {
        sheet_prose(&panel->body, INK_FAINT, "Nothing has happened yet.");
    }
}

const Mode MODE_MESSAGES = {.fill = fill_messages};
