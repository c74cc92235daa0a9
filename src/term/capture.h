/* The bytes that would put one canvas after another on an xterm, kept instead of sent. It cannot
 * be open at the same time as a Terminal. */
#ifndef HEXBARROW_TERM_CAPTURE_H
#define HEXBARROW_TERM_CAPTURE_H

#include "base/buffer.h"
#include "base/error.h"
#include "ui/draw/canvas.h"

#define CAPTURE_TERM "xterm-256color"

typedef struct Capture Capture;

Capture *capture_open(int columns, int rows, Error *error);
void capture_close(Capture *capture);

/* ASCII, if this system has no UTF-8 locale. */
Abilities capture_abilities(const Capture *capture);

/* Appends what differs from the last canvas. */
void capture_show(Capture *capture, const Canvas *canvas, Buffer *out);

#endif
