#include "ui/screens/lobby/name_form.h"

#include "ui/hud/widgets/backdrop.h"
#include "ui/hud/widgets/emblem.h"
#include "ui/input/entry.h"
#include "ui/screens/notice.h"
#include "ui/screens/screen.h"

enum {
    NAME_COLUMNS = 24,
    FORM_COLUMNS = PANEL_PAGE + 4,
    FORM_ROWS = 10,
    GLOW = 0xff6020,
};

typedef struct {
    const char *problem;
    TextEntry entry;
} NameForm;

/* The game's name goes above the form. */
static int emblem_rows(const Ui *ui)
{
    return emblem_name_height(&ui->display.palette, ui->window.width,
                              ui->window.height - FORM_ROWS);
}

static Rect form_rect(const Ui *ui)
{
    int width = int_min(ui->window.width, FORM_COLUMNS);
    return (Rect){(ui->window.width - width) / 2,
                  (ui->window.height - FORM_ROWS + emblem_rows(ui) + 1) / 2, width, FORM_ROWS};
}

static void draw_welcome(Ui *ui, const Screen *screen, Canvas *canvas)
{
    (void)screen;
    Rect name = {0, form_rect(ui).top - emblem_rows(ui), ui->window.width, emblem_rows(ui)};
    backdrop_draw(&ui->display.palette, GLOW, (Point){name.width / 2, name.top + name.height / 2},
                  ui->window, canvas);
    emblem_draw_name(&ui->display.palette, name, canvas);
}

static void fill_name(Ui *ui, const Screen *screen, Panel *panel)
{
    const NameForm *form = screen->state;
    Sheet *sheet = &panel->body;
    panel->title = "Welcome to Hexbarrow";
    panel->dock = form_rect(ui);
    panel->typing = true;
    hints_add(&panel->hints, "Enter", "done");
    hints_add(&panel->hints, "Esc", "leave");
    sheet_prose(sheet, INK_PLAIN,
                "Choose a name. Others will see it on the scoreboard, and when they watch you.");
    sheet_prose(sheet, *form->problem ? INK_WARNING : INK_FAINT,
                *form->problem ? form->problem
                               : "Have you a name here already? With your other key, choose Add an "
                                 "SSH key from the menu, and type its code here.");
    sheet_gap(sheet);
    sheet_line(sheet, INK_STRONG, sheet_text(sheet, "Name: %s", form->entry.text));
}

static bool press_name(Ui *ui, Screen *screen, Input input)
{
    NameForm *form = screen->state;
    if (input.key.code == KEYCODE_ENTER) {
        ui->request = (Request){.kind = REQUEST_NAME, .name = form->entry.text};
        ui_close(ui);
    } else if (input.key.code == KEYCODE_ESCAPE) {
        ui->request.kind = REQUEST_QUIT;
    } else if (!entry_type(&form->entry, input.typed, NAME_COLUMNS)) {
        ui_say(ui, "Type a name, and press Enter.");
    }
    return true;
}

static const ScreenType SCREEN_NAME = {
    .state_size = sizeof(NameForm), .draw = draw_welcome, .fill = fill_name, .press = press_name};

void ui_ask_name(Ui *ui, const char *problem)
{
    Screen *screen = ui_open(ui, &SCREEN_NAME);
    NameForm *form = screen->state;
    form->problem = arena_copy(&screen->arena, problem ? problem : "");
}
