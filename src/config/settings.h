/* The player's settings. */
#ifndef HEXBARROW_CONFIG_SETTINGS_H
#define HEXBARROW_CONFIG_SETTINGS_H

#include "config/appearance.h"
#include "config/keymap.h"

/* Flags on the command line are set here, after settings_read(). */
typedef struct {
    ViewChoice view;
    PaletteWishes palette;
    bool animations;
    bool steps;
    bool mouse;
    bool hints;
    KeyChoices keys;
} Settings;

static inline Settings settings_default(void)
{
    return (Settings){.animations = true, .steps = true, .mouse = true, .hints = true};
}

#endif
