/* A hand of cards to choose from. Those that do not fit are reached by paging. */
#ifndef HEXBARROW_UI_HUD_WIDGETS_CARDS_H
#define HEXBARROW_UI_HUD_WIDGETS_CARDS_H

#include "ui/hud/widgets/illustration.h"

typedef struct {
    const char *title;
    Color color;
    const char *kind;            /* under the title: "Capstone" */
    const Illustration *picture; /* may be NULL */
    const char *text;
    const char *figures; /* the gist in numbers: "4 damage, 1 breath" */
} Card;

typedef struct {
    const Card *cards;
    int count;
    int selected;
    const char *verb; /* at the foot of the selected one; NULL while the choice is elsewhere */
    Rect room;
} Hand;

/* Returns the part of the room that it has used. */
Rect cards_draw(const Hand *hand, const Palette *palette, Canvas *canvas);

/* The card at a cell, or -1. A click beside the hand reaches the next that is out of view. */
int cards_at(const Hand *hand, Point cell);

#endif
