/* The foot of the main screen: messages, the note, and the line of hints. */
#ifndef HEXBARROW_UI_HUD_MESSAGES_H
#define HEXBARROW_UI_HUD_MESSAGES_H

#include "ui/hud/hud.h"

/* The newest are lowest. Those of one turn share lines, so that a busy turn can be read whole. */
void messages_draw(const Palette *palette, const View *view, Rect rect, Canvas *canvas);

/* The lines that the note needs. */
int messages_note_height(const Hud *hud, int width);

/* Blanks `rect` and writes the note there. */
void messages_draw_note(const Palette *palette, const Hud *hud, Rect rect, Canvas *canvas);

void messages_draw_hints(const Palette *palette, Hud *hud, Rect rect, Canvas *canvas);

#endif
