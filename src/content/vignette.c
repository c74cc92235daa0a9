#include "content/vignette.h"

#include <string.h>

bool vignette_read(const char *text, Vignette *vignette, Error *error)
{
    static const char SIGNS[] = ".@ofFx*!-#";
    Hex at = {0, 0};
    Hex you = at;
    int players = 0;
    vignette->count = 0;
    for (; *text; text++) {
        if (*text == '/') {
            at = (Hex){0, at.y + 1};
        } else if (*text != ' ') {
            if (!strchr(SIGNS, *text) || vignette->count == VIGNETTE_MAX_HEXES) {
                return error_set(error,
                                 "a diagram is up to %d of the signs %s, in rows parted by /",
                                 VIGNETTE_MAX_HEXES, SIGNS);
            }
            you = *text == VIGNETTE_YOU ? at : you;
            players += *text == VIGNETTE_YOU;
            vignette->hexes[vignette->count].at = at;
            vignette->hexes[vignette->count].sign = (VignetteSign)*text;
            vignette->count += *text != VIGNETTE_FLOOR;
            at.x++;
        }
    }
    for (int i = 0; i < vignette->count; i++) {
        vignette->hexes[i].at = hex_subtract(vignette->hexes[i].at, you);
    }
    return players == 1 || error_set(error, "a diagram needs one '@'");
}
