/* The keys that change how large the map is drawn. */

#include "ui/screens/notice.h"
#include "ui/screens/screen.h"
#include "ui/screens/verbs.h"

static void choose_layout(Ui *ui, Layout layout)
{
    Settings settings = ui->settings;
    settings.view = layout_choice(layout);
    ui_change_settings(ui, &settings);
}

static void zoom_by(Ui *ui, Layout last, int by)
{
    if (ui->display.layout == LAYOUT_HONEYCOMB) {
        ui_say(ui, "The honeycomb has one size. %s turns it off.", ui_key_name(ui, VERB_VIEW).text);
    } else if (ui->display.layout == last) {
        ui_say(ui, "The map is as %s as it gets.", by > 0 ? "large" : "small");
    } else {
        choose_layout(ui, (Layout)((int)ui->display.layout + by));
    }
}

void zoom_in(Ui *ui)
{
    zoom_by(ui, LAYOUT_GRAND, 1);
}

void zoom_out(Ui *ui)
{
    zoom_by(ui, LAYOUT_COMPACT, -1);
}

void zoom_switch_view(Ui *ui)
{
    Settings settings = ui->settings;
    bool is_on = settings.view == VIEW_HONEYCOMB;
    settings.view = is_on ? ui->zoom : VIEW_HONEYCOMB;
    ui->zoom = is_on ? VIEW_AUTO : ui->settings.view;
    ui_change_settings(ui, &settings);
}
