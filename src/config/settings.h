/* The player's settings, and config.ini as text: the files themselves are the caller's. */
#ifndef HEXBARROW_CONFIG_SETTINGS_H
#define HEXBARROW_CONFIG_SETTINGS_H

#include "base/buffer.h"
#include "config/keymap.h"
#include "format/lines.h"
#include "ui/draw/palette.h"

typedef enum {
    VIEW_AUTO,
    VIEW_COMPACT,
    VIEW_HONEYCOMB,
} ViewChoice;

/* Flags on the command line are set here, after settings_read(). */
typedef struct {
    ViewChoice view;
    PaletteWishes palette;
    bool animations;
    bool mouse;
    bool hints;
    KeyChoices keys;
} Settings;

Settings settings_default(void);

/* Reads config.ini over `settings`. Each mistake leaves its setting as it was, and adds a line to
 * `complaints`, for ui_complain(): "config.ini:3: unknown setting 'veiw'; did you mean 'view'?" */
void settings_read(Settings *settings, Source source, Buffer *complaints);

/* Appends `old` to `out` with the settings that differ between `before` and `after` changed or
 * added. Every other byte is kept, so a flag that was given for one run is never written down.
 * False if the result would not read back with those changes, as when `old` is UTF-16. */
bool settings_rewrite(Source old, const Settings *before, const Settings *after, Buffer *out);

#endif
