#include "ui/screens/notice.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "base/text.h"
#include "ui/screens/screen.h"

static bool has_line(const char *lines, const char *line, size_t length)
{
    for (; *lines; lines = text_next_line(lines)) {
        if (strcspn(lines, "\n") == length && strncmp(lines, line, length) == 0) {
            return true;
        }
    }
    return false;
}

/* Neither a line of the notice nor the newest message is said again. */
void ui_notice(Ui *ui, Tone tone, const char *text)
{
    const View *view = ui->play.view;
    const Message *newest = view && log_count(&view->log) > 0 ? log_message(&view->log, 0) : NULL;
    const char *news = newest && newest->turn == view->turn ? newest->text : "";
    for (; *text; text = text_next_line(text)) {
        size_t length = strcspn(text, "\n");
        if (length > 0 && !has_line(buffer_text(&ui->note), text, length) &&
            !has_line(news, text, length)) {
            ui->note_tone = ui->note.length == 0 || tone > ui->note_tone ? tone : ui->note_tone;
            buffer_printf(&ui->note, "%s%.*s", ui->note.length ? "\n" : "", (int)length, text);
        }
    }
}

void ui_complain(Ui *ui, const char *text)
{
    ui_notice(ui, TONE_WARNING, text);
    buffer_add_text(&ui->complaints, text);
}

void ui_say(Ui *ui, const char *format, ...)
{
    char text[2 * sizeof(Error)];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    ui_notice(ui, TONE_WARNING, text);
}
