#include "term/decode.h"

#include <ctype.h>
#include <string.h>

#include "base/text.h"

enum {
    ESC = 0x1b,
    MAX_PARAMETERS = 3,
    MOUSE_OFFSET = 32, /* added to each byte of an old report */
};

/* By the last letter of ESC [ ... or ESC O ... */
static const uint32_t LETTERED[128] = {
    ['A'] = KEYCODE_UP,     ['B'] = KEYCODE_DOWN,   ['C'] = KEYCODE_RIGHT,
    ['D'] = KEYCODE_LEFT,   ['E'] = KEYCODE_CENTER, ['F'] = KEYCODE_END,
    ['G'] = KEYCODE_CENTER, ['H'] = KEYCODE_HOME,   ['Z'] = KEYCODE_BACK_TAB,
};

/* By the number in ESC [ N ~ */
static const uint32_t NUMBERED[] = {
    [1] = KEYCODE_HOME,    [2] = KEYCODE_INSERT,    [3] = KEYCODE_DELETE,   [4] = KEYCODE_END,
    [5] = KEYCODE_PAGE_UP, [6] = KEYCODE_PAGE_DOWN, [7] = KEYCODE_HOME,     [8] = KEYCODE_END,
    [11] = KEYCODE_F1,     [12] = KEYCODE_F1 + 1,   [13] = KEYCODE_F1 + 2,  [14] = KEYCODE_F1 + 3,
    [15] = KEYCODE_F1 + 4, [17] = KEYCODE_F1 + 5,   [18] = KEYCODE_F1 + 6,  [19] = KEYCODE_F1 + 7,
    [20] = KEYCODE_F1 + 8, [21] = KEYCODE_F1 + 9,   [23] = KEYCODE_F1 + 10, [24] = KEYCODE_F12,
};

static void enter(Decoder *decoder, DecodeState state)
{
    decoder->state = state;
    decoder->length = 0;
    decoder->bytes[0] = '\0';
}

static void keep(Decoder *decoder, unsigned char byte)
{
    if (decoder->length + 1 < sizeof decoder->bytes) {
        decoder->bytes[decoder->length++] = (char)byte;
        decoder->bytes[decoder->length] = '\0';
    }
}

static bool finish(Decoder *decoder, Key found, Key *key)
{
    enter(decoder, DECODE_IDLE);
    *key = found;
    return found.code != 0;
}

static Key plain(uint32_t code)
{
    return (Key){.code = code};
}

/* Releases and drags are no key at all. */
static Key mouse_key(int button, int column, int row)
{
    enum {
        MODIFIERS = 4 | 8 | 16
    };
    static const uint32_t BUTTONS[] = {
        [0] = KEYCODE_CLICK,
        [2] = KEYCODE_RIGHT_CLICK,
        [64] = KEYCODE_WHEEL_UP,
        [65] = KEYCODE_WHEEL_DOWN,
    };
    button &= ~MODIFIERS;
    if (button < 0 || button >= COUNT_OF(BUTTONS) || column < 1 || row < 1) {
        return plain(0);
    }
    return (Key){.code = BUTTONS[button], .at = {column - 1, row - 1}};
}

/* Reads "1;2" up to its final character. False if there is anything else in it. */
static bool read_parameters(const char *text, int numbers[MAX_PARAMETERS])
{
    for (int count = 0; text[1] != '\0'; text++) {
        if (*text == ';' && count + 1 < MAX_PARAMETERS) {
            count++;
        } else if (isdigit((unsigned char)*text) && numbers[count] < 100000) {
            numbers[count] = numbers[count] * 10 + *text - '0';
        } else {
            return false;
        }
    }
    return true;
}

/* What only ESC O spells: the number pad in its application mode, and F1 to F4. */
static uint32_t keypad_code(char last)
{
    if (last >= 'j' && last <= 'y') {
        return (uint32_t)('*' + last - 'j');
    }
    if (last >= 'P' && last <= 'S') {
        return (uint32_t)(KEYCODE_F1 + last - 'P');
    }
    return last == 'M' ? KEYCODE_ENTER : LETTERED[(int)last];
}

/* `text` is all that followed the ESC. Keys held with Ctrl or Alt are unknown. */
static Key sequence_key(const char *text, char last)
{
    int numbers[MAX_PARAMETERS] = {0};
    bool is_mouse = text[1] == '<';
    if (text[1] == '[' && last >= 'A' && last <= 'E') { /* the Linux console */
        return plain((uint32_t)(KEYCODE_F1 + last - 'A'));
    }
    if (!read_parameters(text + (is_mouse ? 2 : 1), numbers)) {
        return plain(KEYCODE_UNKNOWN);
    }
    if (is_mouse) {
        return last == 'M' ? mouse_key(numbers[0], numbers[1], numbers[2]) : plain(0);
    }

    enum {
        SHIFT = 2
    };
    int modifier = numbers[1];
    Key key = {.shifted = last == '$'};
    if (text[0] == 'O') {
        modifier = int_max(numbers[0], numbers[1]);
        key.code = keypad_code(last);
    } else if (last == '~' || last == '$') {
        key.code = numbers[0] < COUNT_OF(NUMBERED) ? NUMBERED[numbers[0]] : 0;
    } else if (last >= 'a' && last <= 'd' && text[1] == last) { /* rxvt's shifted arrows */
        key = (Key){.code = LETTERED[toupper((unsigned char)last)], .shifted = true};
    } else if (numbers[0] <= 1) {
        key.code = LETTERED[(int)last];
    }
    key.shifted |= modifier == SHIFT;
    return key.code == 0 || modifier > SHIFT || numbers[2] != 0 ? plain(KEYCODE_UNKNOWN) : key;
}

/* rxvt ends its shifted keys with '$', which elsewhere is the middle of a sequence. */
static bool ends_sequence(const char *so_far, unsigned char byte)
{
    if (byte == '$') {
        return isdigit((unsigned char)so_far[1]) && !strchr(so_far, ';');
    }
    return byte >= '@' && !(byte == '[' && strcmp(so_far, "[") == 0);
}

static bool feed_sequence(Decoder *decoder, unsigned char byte, Key *key)
{
    if (byte < ' ' || byte > '~') {
        finish(decoder, plain(KEYCODE_UNKNOWN), key);
        decoder->state = byte == ESC ? DECODE_ESCAPE : DECODE_IDLE;
        return true;
    }
    bool ends = ends_sequence(decoder->bytes, byte);
    keep(decoder, byte);
    if (!ends) {
        return false;
    }
    if (strcmp(decoder->bytes, "[M") == 0) {
        enter(decoder, DECODE_MOUSE);
        return false;
    }
    if (strcmp(decoder->bytes, "[200~") == 0) {
        enter(decoder, DECODE_PASTE);
        return false;
    }
    int place[MAX_PARAMETERS] = {0};
    if (byte == 'R' && read_parameters(decoder->bytes + 1, place) &&
        place[0] == DECODE_REPORT_ROW && place[1] > 0) {
        decoder->cursor_column = place[1];
        return finish(decoder, plain(KEYCODE_RESIZE), key);
    }
    bool whole = decoder->length + 1 < sizeof decoder->bytes;
    return finish(decoder,
                  whole ? sequence_key(decoder->bytes, (char)byte) : plain(KEYCODE_UNKNOWN), key);
}

static bool feed_mouse(Decoder *decoder, unsigned char byte, Key *key)
{
    keep(decoder, byte);
    if (decoder->length < 3) {
        return false;
    }
    const unsigned char *report = (const unsigned char *)decoder->bytes;
    Key click = mouse_key(report[0] - MOUSE_OFFSET, report[1] - MOUSE_OFFSET, byte - MOUSE_OFFSET);
    return finish(decoder, click, key);
}

/* A string ends at BEL or at ESC \, whose second byte feed_escape() swallows. */
static bool feed_string(Decoder *decoder, unsigned char byte, Key *key)
{
    (void)key;
    if (byte < ' ') {
        enter(decoder, byte == ESC ? DECODE_ESCAPE : DECODE_IDLE);
    }
    return false;
}

static bool feed_paste(Decoder *decoder, unsigned char byte, Key *key)
{
    static const char END[] = "\033[201~";
    if (byte == (unsigned char)END[decoder->length]) {
        decoder->length++;
    } else {
        decoder->length = byte == ESC ? 1 : 0;
    }
    return END[decoder->length] == '\0' && finish(decoder, plain(KEYCODE_PASTE), key);
}

static bool feed_escape(Decoder *decoder, unsigned char byte, Key *key)
{
    if (byte == ESC) {
        *key = plain(KEYCODE_ESCAPE);
        return true;
    }
    if (byte != '\0' && strchr("[O]P_^X", byte)) {
        enter(decoder, byte == '[' || byte == 'O' ? DECODE_SEQUENCE : DECODE_STRING);
        keep(decoder, byte);
        return false;
    }
    return finish(decoder, plain(byte == '\\' ? 0 : KEYCODE_UNKNOWN), key);
}

static bool feed_idle(Decoder *decoder, unsigned char byte, Key *key)
{
    if (byte == ESC) {
        enter(decoder, DECODE_ESCAPE);
        return false;
    }
    if (byte >= 0xc0) {
        enter(decoder, DECODE_CHARACTER);
        keep(decoder, byte);
        return false;
    }
    if (byte == '\n' || byte == '\b') {
        return finish(decoder, plain(byte == '\n' ? KEYCODE_ENTER : KEYCODE_BACKSPACE), key);
    }
    return finish(decoder, plain(byte < 0x80 ? byte : 0), key);
}

/* A broken character is dropped, and the byte that broke it starts afresh. */
static bool feed_character(Decoder *decoder, unsigned char byte, Key *key)
{
    if ((byte & 0xc0) != 0x80) {
        return feed_idle(decoder, byte, key);
    }
    keep(decoder, byte);
    uint32_t character = 0;
    if (utf8_decode(decoder->bytes, decoder->length, &character) > 0) {
        return finish(decoder, plain(character), key);
    }
    return decoder->length == UTF8_MAX && finish(decoder, plain(KEYCODE_UNKNOWN), key);
}

bool decoder_feed(Decoder *decoder, unsigned char byte, Key *key)
{
    static bool (*const FEED[])(Decoder *, unsigned char, Key *) = {
        [DECODE_IDLE] = feed_idle,     [DECODE_CHARACTER] = feed_character,
        [DECODE_ESCAPE] = feed_escape, [DECODE_SEQUENCE] = feed_sequence,
        [DECODE_MOUSE] = feed_mouse,   [DECODE_STRING] = feed_string,
        [DECODE_PASTE] = feed_paste,
    };
    return FEED[decoder->state](decoder, byte, key);
}

bool decoder_expire(Decoder *decoder, Key *key)
{
    switch (decoder->state) {
    case DECODE_IDLE:
        return false;
    case DECODE_ESCAPE:
        return finish(decoder, plain(KEYCODE_ESCAPE), key);
    case DECODE_PASTE:
        return finish(decoder, plain(KEYCODE_PASTE), key);
    default:
        return finish(decoder, plain(KEYCODE_UNKNOWN), key);
    }
}
