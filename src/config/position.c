#include "config/position.h"

#include <wchar.h>

#include "base/util.h"

uint32_t position_in_qwerty(uint32_t code)
{
    static const struct {
        const wchar_t *letters;
        const char *keys;
    } ROWS[] = {
        {L"ёйцукенгшщзхъфывапролджэячсмитьбю", "`qwertyuiop[]asdfghjkl;'zxcvbnm,."},
        {L"ЁЙЦУКЕНГШЩЗХЪФЫВАПРОЛДЖЭЯЧСМИТЬБЮ", "~QWERTYUIOP{}ASDFGHJKL:\"ZXCVBNM<>"},
        {L"іїєґўІЇЄҐЎ", "s]'\\oS}\"|O"}, /* where Ukrainian and Belarusian differ */
        {L"ςερτυθιοπασδφγηξκλζχψωβνμ", "wertyuiopasdfghjklzxcvbnm"},
        {L"ΕΡΤΥΘΙΟΠΑΣΔΦΓΗΞΚΛΖΧΨΩΒΝΜ", "ERTYUIOPASDFGHJKLZXCVBNM"},
    };
    for (int i = 0; code >= L'Α' && i < COUNT_OF(ROWS); i++) {
        const wchar_t *found = wcschr(ROWS[i].letters, (wchar_t)code);
        if (found) {
            return (uint32_t)ROWS[i].keys[found - ROWS[i].letters];
        }
    }
    return code;
}
