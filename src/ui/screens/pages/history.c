/* Past messages. */
#include <string.h>

#include "base/text.h"
#include "ui/screens/screen.h"
#include "ui/screens/verbs.h"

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
    for (; *lines; lines = text_next_line(lines)) {
        const char *text = arena_text(&sheet->arena, lines, strcspn(lines, "\n"));
        sheet_add(sheet, (SheetRow){.text = text, .ink = INK_WARNING, .key = ""});
    }
}

static void fill_messages(Ui *ui, const Screen *screen, Panel *panel)
{
    (void)screen;
    panel->title = "Messages, by turn";
    panel->width = PANEL_WIDE;
    hints_add(&panel->hints, "Up Down", "scroll");
    hints_add(&panel->hints, "Esc", "back");
    const View *view = ui_shown_view(ui);
    int kept = log_count(&view->log);
    int since = view == ui->play.view ? int_min(view->log.total - ui->play.first_message, kept) : 0;
    add_messages(&panel->body, &view->log, kept - 1, since);
    add_complaints(&panel->body, buffer_text(&ui->complaints));
    add_messages(&panel->body, &view->log, since - 1, 0);
    if (panel->body.count == 0) {
        sheet_prose(&panel->body, INK_FAINT, "Nothing has happened yet.");
    }
}

static const ScreenType SCREEN_MESSAGES = {.fill = fill_messages};

void history_open(Ui *ui)
{
    ui_open(ui, &SCREEN_MESSAGES)->mark.scroll = INT16_MAX; /* the newest are last */
}
