#include "term/decode.h"

#include "base/rng.h"
#include "support/test.h"

typedef struct {
    int count;
    Key keys[16];
    Decoder decoder;
} Decoded;

static Decoded decode(const char *bytes)
{
    Decoded out = {0};
    for (; *bytes != '\0'; bytes++) {
        out.count += decoder_feed(&out.decoder, (unsigned char)*bytes, &out.keys[out.count]);
    }
    return out;
}

static Key only_key(const char *bytes)
{
    Decoded out = decode(bytes);
    REQUIRE(out.count == 1 && out.decoder.state == DECODE_IDLE, "%d keys from ESC%s", out.count,
            bytes + 1);
    return out.keys[0];
}

TEST(every_terminals_spelling_of_a_key_is_understood)
{
    static const struct {
        uint32_t code;
        const char *spellings[5];
    } KEYS[] = {
        {KEYCODE_UP, {"\033[A", "\033OA"}},
        {KEYCODE_DOWN, {"\033[B", "\033OB"}},
        {KEYCODE_RIGHT, {"\033[C", "\033OC"}},
        {KEYCODE_LEFT, {"\033[D", "\033OD"}},
        {KEYCODE_HOME, {"\033[H", "\033OH", "\033[1~", "\033[7~"}},
        {KEYCODE_END, {"\033[F", "\033OF", "\033[4~", "\033[8~"}},
        {KEYCODE_PAGE_UP, {"\033[5~"}},
        {KEYCODE_PAGE_DOWN, {"\033[6~"}},
        {KEYCODE_CENTER, {"\033[E", "\033[G", "\033OE", "\033OG"}},
        {KEYCODE_DELETE, {"\033[3~"}},
        {KEYCODE_BACK_TAB, {"\033[Z"}},
        {KEYCODE_F1, {"\033OP", "\033[11~", "\033[[A"}},
        {KEYCODE_F12, {"\033[24~"}},
        {KEYCODE_ENTER, {"\r", "\n", "\033OM"}},
        {KEYCODE_BACKSPACE, {"\b", "\177"}},
        {'1', {"1", "\033Oq"}},
        {'5', {"\033Ou"}},
        {'9', {"\033Oy"}},
        {'.', {"\033On"}},
        {L'é', {"é"}},
        {L'€', {"€"}},
    };
    for (int i = 0; i < COUNT_OF(KEYS); i++) {
        for (const char *const *spelling = KEYS[i].spellings; *spelling; spelling++) {
            Key key = only_key(*spelling);
            ck_assert_uint_eq(key.code, KEYS[i].code);
            ck_assert(!key.shifted);
        }
    }
}

TEST(shift_is_told_in_xterms_way_and_in_rxvts)
{
    static const char *const UP[] = {"\033[1;2A", "\033[a", "\033O2A"};
    for (int i = 0; i < COUNT_OF(UP); i++) {
        ck_assert(only_key(UP[i]).code == KEYCODE_UP && only_key(UP[i]).shifted);
    }
    ck_assert(only_key("\033[7$").code == KEYCODE_HOME && only_key("\033[7$").shifted);
}

TEST(an_unknown_sequence_is_dropped_whole)
{
    static const char *const UNKNOWN[] = {
        "\033[99~",
        "\033[1;5C",
        "\033[?1;2c",
        "\033[27;5;106~",
        "\033[106u",
        "\033[?2004;1$y",
        "\033l",
        "\033Oz",
        "\033[12;40H",
        "\033[5^",
        "\033[99999999999999999999A",
        "\033[1;1;1;1;1;1;1;1;1;1;1;1;1;1;1;1;1;1;1;1;1;1;1;1;1;1;1;1;1;1;1;1;1;1;1;1;1;1h",
    };
    for (int i = 0; i < COUNT_OF(UNKNOWN); i++) {
        ck_assert_uint_eq(only_key(UNKNOWN[i]).code, KEYCODE_UNKNOWN);
    }
    ck_assert_uint_eq(only_key("\033P1$rhjkl\033\\x").code, 'x');
    ck_assert_uint_eq(only_key("\033]0;hjkl\ax").code, 'x');
}

TEST(both_kinds_of_mouse_report_give_one_click)
{
    Key modern = only_key("\033[<0;300;7M\033[<0;300;7m");
    ck_assert(modern.code == KEYCODE_CLICK && modern.at.column == 299 && modern.at.row == 6);
    Key old = only_key("\033[M \xff'\033[M#\xff'");
    ck_assert(old.code == KEYCODE_CLICK && old.at.column == 222 && old.at.row == 6);
    ck_assert_uint_eq(only_key("\033[<2;1;1M").code, KEYCODE_RIGHT_CLICK);
    ck_assert_uint_eq(only_key("\033[<65;1;1M").code, KEYCODE_WHEEL_DOWN);
    ck_assert_int_eq(decode("\033[<32;4;4M").count, 0);
}

TEST(a_paste_is_one_key_whatever_it_holds)
{
    ck_assert_uint_eq(only_key("\033[200~hj\003\033[A\033[201\033\033[201~").code, KEYCODE_PASTE);
}

TEST(esc_is_a_key_once_nothing_follows_it)
{
    Decoded out = decode("\033\033");
    ck_assert(out.count == 1 && out.keys[0].code == KEYCODE_ESCAPE);
    Key key;
    ck_assert(decoder_expire(&out.decoder, &key) && key.code == KEYCODE_ESCAPE);
    ck_assert(!decoder_expire(&out.decoder, &key));
}

TEST(a_broken_character_does_not_swallow_the_next_key)
{
    ck_assert_uint_eq(only_key("\xc3x").code, 'x');
    ck_assert_uint_eq(only_key("\x80\xe2\x82\033[A").code, KEYCODE_UP);
}

TEST(a_report_of_the_cursor_tells_how_wide_the_terminal_draws)
{
    ck_assert_int_eq(decode("\033[2;3R").decoder.cursor_column, 3);
    ck_assert_uint_eq(only_key("\033[2;2R").code, KEYCODE_RESIZE);
    ck_assert_int_eq(decode("\033[1;2R").decoder.cursor_column, 0);
}

TEST(after_any_noise_and_a_pause_keys_are_read_again)
{
    static const char LIKELY[] = "\033\033\033[[O<;;M~$]0123\a\xc3";
    Rng rng = rng_stream(1, 0);
    Decoder decoder = {0};
    for (int round = 0; round < 2000; round++) {
        Key key;
        for (int i = rng_below(&rng, 80); i > 0; i--) {
            int any = rng_below(&rng, 256);
            int byte = rng_percent(&rng, 20) ? any : LIKELY[any % (COUNT_OF(LIKELY) - 1)];
            decoder_feed(&decoder, (unsigned char)byte, &key);
        }
        decoder_expire(&decoder, &key);
        REQUIRE(decoder_feed(&decoder, 'k', &key) && key.code == 'k', "stuck in round %d", round);
    }
}
