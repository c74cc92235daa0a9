/* config.ini as text: the file itself is the caller's. */
#ifndef HEXBARROW_CONFIG_SETTINGS_FILE_H
#define HEXBARROW_CONFIG_SETTINGS_FILE_H

#include "base/buffer.h"
#include "config/settings.h"
#include "format/lines.h"

/* Reads config.ini over `settings`. Each mistake leaves its setting as it was, and adds a line to
 * `complaints`, for ui_complain(): "config.ini:3: unknown setting 'veiw'; did you mean 'view'?" */
void settings_read(Settings *settings, Source source, Buffer *complaints);

/* Puts `old` in the empty `out`, with the settings that differ between `before` and `after` changed
 * or added. Every other byte is kept, so a flag that was given for one run is never written down.
 * False if the result would not read back with those changes, as when `old` is UTF-16. */
bool settings_rewrite(Source old, const Settings *before, const Settings *after, Buffer *out);

#endif
