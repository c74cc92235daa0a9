#include "ui/draw/charset.h"

#include <wchar.h>

#include "base/util.h"

/* The scripts and symbols among which Unicode scatters its characters of ambiguous width. */
static bool may_be_ambiguous(uint32_t character)
{
    return character < 0x460 || (character >= 0x2010 && character < 0x2800) ||
           (character >= 0xe000 && character < 0xf900) || character == 0xfffd;
}

bool charset_has(Charset charset, uint32_t character)
{
    static const wchar_t NEVER_WIDE[] = L"░▐▖▗▘▙▚▛▜▝▞▟▴▸▾◂▪▫◦∙⋅‹›«»✓✕✦❮❯◉╴╶╌╎⇐⇑⇓⇖⇗⇘⇙";
    static const wchar_t CONSOLE_FONT[] = L"•█▀▄▌▐▒░─│┌┐└┘←↑→↓";
    if (character < 0x80 || charset == CHARSET_UNICODE) {
        return true;
    }
    if (charset == CHARSET_NARROW) {
        return !may_be_ambiguous(character) || wcschr(NEVER_WIDE, (wchar_t)character);
    }
    return charset == CHARSET_CONSOLE &&
           (character < 0x100 || wcschr(CONSOLE_FONT, (wchar_t)character));
}

uint32_t charset_likeness(Charset charset, uint32_t character)
{
    /* In each row, later characters stand in for earlier ones. */
    static const wchar_t *const LIKENESSES[] = {
        L"·…⋅∙.", L"█▓■▟▙▜▛▀▄▌▐#", L"▒░:",  L"━─–—−╌-", L"┃│▏▕╎|", L"╭┌+",  L"╮┐+",   L"╰└+",
        L"╯┘+",   L"├┤┬┴┼†+",      L"←◀◂<", L"→▶▸>",    L"«‹❮<",   L"»›❯>", L"↑▲°▴^", L"↓▼▾v",
        L"↖⇖`",   L"↗⇗'",          L"↙⇙,",  L"↘⇘\\",    L"‘’'",    L"“”\"", L"●◆◉o",  L"○◇•◦-",
        L"×✕x",   L"≈~",           L"✓+",   L"★♦✦$",    L"∅0",     L"⊥_",   L"◊o",    L"\u00a0 ",
    };
    if (charset_has(charset, character)) {
        return character;
    }
    for (int i = 0; i < COUNT_OF(LIKENESSES); i++) {
        const wchar_t *likeness = wcschr(LIKENESSES[i], (wchar_t)character);
        if (likeness) {
            while (!charset_has(charset, (uint32_t)*likeness)) {
                likeness++;
            }
            return (uint32_t)*likeness;
        }
    }
    return '?';
}
