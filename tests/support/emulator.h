/* What a terminal would show, given the bytes sent to it. A thin skin over libvterm. */
#ifndef HEXBARROW_SUPPORT_EMULATOR_H
#define HEXBARROW_SUPPORT_EMULATOR_H

#include "base/buffer.h"
#include "ui/draw/canvas.h"

typedef struct Emulator Emulator;

Emulator *emulator_new(int columns, int rows);
void emulator_free(Emulator *emulator);
void emulator_resize(Emulator *emulator, int columns, int rows);
void emulator_write(Emulator *emulator, const char *bytes, size_t length);

/* Adds each row, without its trailing blanks, and a newline. */
void emulator_text(const Emulator *emulator, Buffer *out);

Cell emulator_cell(const Emulator *emulator, Point at);
Point emulator_cursor(const Emulator *emulator);
bool emulator_shows_cursor(const Emulator *emulator);

#endif
