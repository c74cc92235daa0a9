/* The page of settings. */
#include "config/preference.h"
#include "ui/screens/screen.h"
#include "ui/screens/verbs.h"

static void fill_options(Ui *ui, const Screen *screen, Panel *panel)
{
    (void)screen;
    panel->title = "Options";
    panel->width = PANEL_PAGE;
    panel->detail_rows = 3;
    hints_add(&panel->hints, "Enter", "or Left, Right: change");
    hints_add(&panel->hints, "Esc", "back");
    for (int i = 0; i < PREFERENCE_COUNT; i++) {
        const char *value =
            PREFERENCES[i].field.names[preference_get(&ui->settings, &PREFERENCES[i])];
        sheet_add(&panel->body,
                  (SheetRow){ROW_CHOICE, PREFERENCES[i].label, .aside = value, .value = i});
    }
}

static void describe_option(Ui *ui, const Screen *screen, int preference, Sheet *detail)
{
    (void)ui;
    (void)screen;
    sheet_prose(detail, INK_PLAIN, PREFERENCES[preference].help);
}

static void turn_option(Ui *ui, const Preference *preference, int way)
{
    Settings settings = ui->settings;
    int value = floor_mod(preference_get(&settings, preference) + way, preference->field.high + 1);
    preference_set(&settings, preference, preference->field.names[value]);
    if (settings.hints && !ui->settings.hints) {
        ui->tips.seen = 0;
        ui->after_draw.save_hints = true;
    }
    ui_change_settings(ui, &settings);
}

static void pick_option(Ui *ui, Screen *screen, int preference)
{
    (void)screen;
    turn_option(ui, &PREFERENCES[preference], 1);
}

static bool press_options(Ui *ui, Screen *screen, Input input)
{
    int way = input.key.code == ' ' ? 1 : input_along(input, HEADING_RIGHT);
    if (way != 0) {
        turn_option(ui, &PREFERENCES[screen->mark.choice], way);
    }
    return way != 0;
}

static const ScreenType SCREEN_OPTIONS = {
    .fill = fill_options, .press = press_options, .describe = describe_option, .pick = pick_option};

void options_open(Ui *ui)
{
    ui_open(ui, &SCREEN_OPTIONS);
}
