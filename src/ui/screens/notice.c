#include "ui/screens/notice.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "ui/screens/screen.h"

void ui_notice(Ui *ui, Tone tone, const char *text)
{
    size_t length = strlen(text);
    length -= length > 0 && text[length - 1] == '\n';
    if (length == 0 || strstr(buffer_text(&ui->note), text)) {
        return;
    }
    if (ui->note.length > 0) {
        buffer_add_char(&ui->note, '\n');
    }
    if (ui->note.length == 0 || tone > ui->note_tone) {
        ui->note_tone = tone;
    }
    buffer_add(&ui->note, text, length);
}

void ui_complain(Ui *ui, const char *text)
{
    ui_notice(ui, TONE_WARNING, text);
    buffer_add_text(&ui->complaints, text);
}

void ui_say(Ui *ui, const char *format, ...)
{
    char text[320];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    ui_notice(ui, TONE_WARNING, text);
}
