#include "ui/input/entry.h"

#include <string.h>

#include "base/text.h"
#include "config/keyname.h"

bool entry_type(TextEntry *entry, uint32_t code, int widest)
{
    size_t length = strlen(entry->text);
    if (code == KEYCODE_BACKSPACE || code == KEYCODE_DELETE) {
        length = length > 0 ? text_fit(entry->text, length - 1) : 0;
    } else if (code == KEYCODE_CONTROL('U')) {
        length = 0;
    } else if (!key_is_text(code)) {
        return false;
    } else if (text_width(entry->text) + text_character_width(code) <= widest &&
               length + UTF8_MAX < sizeof entry->text) {
        length += utf8_encode(code, entry->text + length);
    }
    entry->text[length] = '\0';
    text_normalise(entry->text, sizeof entry->text);
    return true;
}
