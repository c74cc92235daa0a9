#include "term/medium.h"

#include <errno.h>
#include <poll.h>
#include <unistd.h>
#include <wchar.h>

int medium_color(const Medium *medium, Pigment pigment)
{
    int number = pigment - 1;
    if (pigment == 0 || number >= medium->colors) {
        return MEDIUM_DEFAULT_COLOR;
    }
    return medium->is_rgb && number >= 8 ? (int)pigment_rgb(pigment) : number;
}

uint32_t medium_character(const Medium *medium, uint32_t character, int room)
{
    static const wchar_t CONSOLE_FONT[] = L"•█▒░─│┌┐└┘←↑→↓";
    wchar_t wide = (wchar_t)character;
    if (character < 0x80) {
        return character == CELL_COVERED ? ' ' : character;
    }
    bool in_font = !medium->is_console || character < 0x100 || wcschr(CONSOLE_FONT, wide);
    bool fits = medium->charset == CHARSET_UNICODE && in_font && wcwidth(wide) == room;
    return fits ? character : canvas_ascii(character);
}

void medium_write(const char *bytes, size_t length)
{
    while (length > 0) {
        ssize_t count = write(STDOUT_FILENO, bytes, length);
        if (count >= 0) {
            bytes += count;
            length -= (size_t)count;
        } else if (errno == EAGAIN) {
            poll(&(struct pollfd){.fd = STDOUT_FILENO, .events = POLLOUT}, 1, -1);
        } else if (errno != EINTR) {
            return;
        }
    }
}
