#include "term/capture.h"

#include <curses.h>
#include <errno.h>
#include <locale.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/memory.h"
#include "term/paint.h"

struct Capture {
    FILE *file; /* ncurses writes to a descriptor, so a stream in memory will not do */
    SCREEN *screen;
    Painter painter;
    Charset charset;
};

/* Moves what ncurses has written into `out`. */
static void drain(Capture *capture, Buffer *out)
{
    int file = fileno(capture->file);
    off_t length = lseek(file, 0, SEEK_CUR);
    char block[BUFSIZ];
    for (off_t done = 0; done < length;) {
        size_t wanted =
            (size_t)(length - done) < sizeof block ? (size_t)(length - done) : sizeof block;
        ssize_t count = pread(file, block, wanted, done);
        if (count <= 0) {
            break;
        }
        buffer_add(out, block, (size_t)count);
        done += count;
    }
    lseek(file, 0, SEEK_SET);
}

Capture *capture_open(int columns, int rows, Error *error)
{
    FILE *file = tmpfile();
    if (!file) {
        error_set(error, "cannot make a temporary file: %s", strerror(errno));
        return NULL;
    }
    Charset charset = setlocale(LC_CTYPE, "C.UTF-8") ? CHARSET_UNICODE : CHARSET_ASCII;
    SCREEN *screen = newterm(CAPTURE_TERM, file, file);
    if (!screen) {
        fclose(file);
        error_set(error, "this system has no terminfo entry for " CAPTURE_TERM);
        return NULL;
    }
    resize_term(rows, columns);
    nonl();
    typeahead(-1);
    Capture *capture = memory_new(1, sizeof *capture);
    *capture = (Capture){file, screen, painter_start(), charset};

    /* What starts a full-screen program would outlast a cast that is stopped, so it is left out. */
    doupdate();
    lseek(fileno(file), 0, SEEK_SET);
    painter_forget(&capture->painter);
    return capture;
}

void capture_close(Capture *capture)
{
    endwin();
    delscreen(capture->screen);
    fclose(capture->file);
    canvas_free(&capture->painter.given);
    free(capture);
}

Abilities capture_abilities(const Capture *capture)
{
    return (Abilities){.colors = capture->painter.colors, .charset = capture->charset};
}

void capture_show(Capture *capture, const Canvas *canvas, Buffer *out)
{
    painter_show(&capture->painter, canvas);
    drain(capture, out);
}
