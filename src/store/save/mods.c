#include "store/save/mods.h"

#include <stdlib.h>
#include <string.h>

#include "base/buffer.h"
#include "base/text.h"

void mods_name(const char *const folders[], int count, char mods[MODS_SIZE])
{
    Buffer text = {0};
    for (int i = 0; i < count; i++) {
        char *real = realpath(folders[i], NULL);
        buffer_printf(&text, "%s/", real ? real : folders[i]);
        free(real);
    }
    text_copy(mods, MODS_SIZE, text.length < MODS_SIZE ? buffer_text(&text) : "");
    buffer_free(&text);
}

Content *mods_load(const char *mods, ModLoader *load, Error *error)
{
    char text[MODS_SIZE];
    const char *folders[MODS_SIZE / 2];
    int count = 0;
    text_copy(text, sizeof text, mods);
    for (char *rest = text; rest && *rest;) {
        folders[count++] = rest;
        rest = strstr(rest, "//");
        if (rest) {
            *rest++ = '\0';
        }
    }
    return load(folders, count, error);
}
