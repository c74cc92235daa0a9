#include "content/vignette.h"

#include <string.h>

bool vignette_read(const char *text, Arena *arena, Vignette *vignette, Error *error)
{
    static const char SIGNS[] = ".@ofFx*!-#";
    Hex at = {0, 0};
    Hex you = at;
    int players = 0;
    int count = 0;
    VignetteHex hexes[VIGNETTE_MAX_HEXES] = {0};
    for (; *text; text++) {
        if (*text == '/') {
            at = (Hex){0, at.y + 1};
        } else if (*text != ' ') {
            if (!strchr(SIGNS, *text) || count == VIGNETTE_MAX_HEXES) {
                return error_set(error,
                                 "a diagram is up to %d of the signs %s, in rows parted by /",
                                 VIGNETTE_MAX_HEXES, SIGNS);
            }
            you = *text == VIGNETTE_YOU ? at : you;
            players += *text == VIGNETTE_YOU;
            hexes[count] = (VignetteHex){at, (VignetteSign)*text};
            count += *text != VIGNETTE_FLOOR;
            at.x++;
        }
    }
    for (int i = 0; i < count; i++) {
        hexes[i].at = hex_subtract(hexes[i].at, you);
    }
    *vignette = (Vignette){count, arena_keep(arena, hexes, (size_t)count, sizeof *hexes)};
    return players == 1 || error_set(error, "a diagram needs one '@'");
}
