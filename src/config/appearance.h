/* The settings that say how the game is drawn. */
#ifndef HEXBARROW_CONFIG_APPEARANCE_H
#define HEXBARROW_CONFIG_APPEARANCE_H

#include <stdbool.h>

typedef enum {
    VIEW_AUTO,
    VIEW_COMPACT,
    VIEW_CLOSE,
    VIEW_WIDE,
    VIEW_GRAND,
    VIEW_HONEYCOMB,
    VIEW_CHOICE_COUNT,
} ViewChoice;

extern const char *const VIEW_NAMES[VIEW_CHOICE_COUNT];

typedef enum {
    COLORS_AUTO,
    COLORS_TRUE,
    COLORS_256,
    COLORS_16,
    COLORS_8,
    COLORS_NONE,
    COLORS_COUNT,
} Colors;

extern const char *const COLORS_NAMES[COLORS_COUNT];

typedef enum {
    BACKGROUND_AUTO,
    BACKGROUND_DARK,
    BACKGROUND_PALE,
} Background;

/* What the player has asked for. Zeroed, it leaves everything to the terminal. */
typedef struct {
    Colors colors; /* never more than the terminal has */
    Background background;
    bool ascii;
    bool color_blind; /* good and bad are blue and orange, not green and red */
    bool lean;        /* for slow links: ASCII, and colour for threats alone */
} PaletteWishes;

#endif
