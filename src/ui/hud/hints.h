/* A line that names the keys of a screen. Each hint is also a button for the mouse. */
#ifndef HEXBARROW_UI_HUD_HINTS_H
#define HEXBARROW_UI_HUD_HINTS_H

#include "config/keyname.h"
#include "ui/draw/pen.h"

typedef struct {
    KeyName key;       /* "Esc" */
    const char *label; /* "menu" */
    Rect drawn;        /* empty if there was no room for it */
} KeyHint;

typedef struct {
    int count;
    KeyHint list[12];
} Hints;

void hints_add(Hints *hints, const char *key, const char *label);

/* Writes those that fit whole, and notes where. */
void hints_write(Hints *hints, Pen *pen);

/* The columns that all of them take. */
int hints_width(const Hints *hints);

/* The key whose hint was written over a cell, or NO_KEY. */
uint32_t hints_key_at(const Hints *hints, Point cell);

#endif
