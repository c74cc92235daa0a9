/* What the screens of cards share: a heading, the hand, and words and hints under it. */
#ifndef HEXBARROW_UI_SCREENS_RUN_CHOICE_H
#define HEXBARROW_UI_SCREENS_RUN_CHOICE_H

#include "ui/hud/widgets/cards.h"
#include "ui/screens/screen.h"

/* Built afresh for each key and each drawing. */
typedef struct {
    const char *heading;
    uint32_t glow; /* of the backdrop, as 0xRRGGBB */
    Card cards[32];
    Hand hand;
    const char *terms; /* a line above the details, or NULL */
    const char *details;
    Sheet words; /* owns the text */
} CardChoice;

/* Starts with no cards. */
void choice_begin(CardChoice *choice, const Ui *ui, const Screen *screen, uint32_t glow);

/* One too many is left out. */
void choice_add(CardChoice *choice, Card card);

/* With the hints of `ui` and, during a run, its depth and turn. */
void choice_draw(const CardChoice *choice, Ui *ui, Canvas *canvas);

typedef enum {
    CHOICE_IGNORED,
    CHOICE_MOVED,
    CHOICE_PICKED, /* the card `screen->mark.choice` */
} ChoiceEvent;

/* No key that steps picks a card, since the player may still be walking. */
ChoiceEvent choice_press(const CardChoice *choice, Screen *screen, Input input);

#endif
