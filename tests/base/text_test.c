#include <limits.h>
#include <string.h>

#include "base/error.h"
#include "base/text.h"
#include "support/test.h"

TEST(every_character_survives_encoding_and_decoding)
{
    for (uint32_t character = 0; character <= 0x10FFFF; character++) {
        char bytes[UTF8_MAX];
        uint32_t back = 0;
        size_t size = utf8_encode(character, bytes);
        bool surrogate = character >= 0xD800 && character <= 0xDFFF;
        size_t read = utf8_decode(bytes, size, &back);
        REQUIRE(surrogate ? read == 0 : read == size && back == character, "U+%X", character);
    }
}

static const char *const BROKEN[] = {"\x80",         "\xC0\xAF",         "\xE2\x82",
                                     "\xE0\x80\x80", "\xF4\x90\x80\x80", "\xFF"};

TEST_EACH(broken_utf8_is_not_decoded, COUNT_OF(BROKEN))
{
    uint32_t character;
    ck_assert_uint_eq(utf8_decode(BROKEN[nth], strlen(BROKEN[nth]), &character), 0);
}

TEST(long_text_is_cut_between_characters)
{
    char out[5];
    text_copy(out, sizeof out, "ab\xE2\x82\xAC");
    ck_assert_str_eq(out, "ab");
    text_format(out, sizeof out, "a%sz", "\xE2\x82\xAC");
    ck_assert_str_eq(out, "a\xE2\x82\xAC");
}

TEST(a_letter_is_never_parted_from_its_marks)
{
    char out[5];
    text_copy(out, sizeof out, "abcq\u0301");
    ck_assert_str_eq(out, "abc");
    text_format(out, sizeof out, "abc%s", "q\u0301");
    ck_assert_str_eq(out, "abc");
    Grapheme first = text_grapheme("q\u0301\u0323r");
    ck_assert(first.character == 'q' && first.size == 5 && first.width == 1);
}

TEST(text_is_measured_in_columns)
{
    ck_assert_int_eq(text_width("Zoe\u0308"), 3);
    ck_assert_int_eq(text_width("\u5893\u5b88 1"), 6);
    ck_assert_int_eq(text_width("a\xFF\xC2\x9B"), 3);
}

TEST(accents_are_composed)
{
    char text[] = "Zoe\u0308";
    ck_assert(text_normalise(text, sizeof text));
    ck_assert_str_eq(text, "Zo\u00eb");
    char broken[] = "a\xFF";
    ck_assert(!text_normalise(broken, sizeof broken));
}

TEST(an_error_never_passes_on_control_characters)
{
    Error error;
    ck_assert(!error_at(&error, "f", 3, "bad '%s'", "\x1B[2J\xC2\x9B\xC3\xA9"));
    ck_assert_str_eq(error.text, "f:3: bad '?[2J??\xC3\xA9'");
}

static const char *const NOT_NUMBERS[] = {
    "", "-", " 1", "1 ", "1x", "0x10", "1.0", "--1", "18446744073709551616"};

TEST_EACH(a_number_is_the_whole_text_or_nothing, COUNT_OF(NOT_NUMBERS))
{
    uint64_t wide = 7;
    int narrow = 7;
    ck_assert(!text_to_u64(NOT_NUMBERS[nth], &wide));
    ck_assert(!text_to_int(NOT_NUMBERS[nth], INT_MIN, INT_MAX, &narrow));
    ck_assert(wide == 7 && narrow == 7);
}

TEST(numbers_are_read_up_to_their_limits)
{
    uint64_t wide;
    int narrow;
    ck_assert(text_to_u64("18446744073709551615", &wide) && wide == UINT64_MAX);
    ck_assert(!text_to_u64("-1", &wide));
    ck_assert(text_to_int("-2147483648", INT_MIN, INT_MAX, &narrow) && narrow == INT_MIN);
    ck_assert(!text_to_int("2147483648", INT_MIN, INT_MAX, &narrow));
    ck_assert(!text_to_int("11", 1, 10, &narrow));
}

TEST(yes_and_no_have_four_spellings_in_any_case)
{
    const char *const pairs[][2] = {{"NO", "Yes"}, {"false", "TRUE"}, {"Off", "on"}, {"0", "1"}};
    bool value;
    for (int i = 0; i < COUNT_OF(pairs); i++) {
        ck_assert(text_to_bool(pairs[i][0], &value) && !value);
        ck_assert(text_to_bool(pairs[i][1], &value) && value);
    }
    ck_assert(!text_to_bool("maybe", &value));
}

TEST(the_nearest_name_forgives_swapped_letters)
{
    const char *const names[] = {"color", NULL, "view", "ascii"};
    ck_assert_int_eq(text_edit_distance("veiw", "VIEW"), 1);
    ck_assert_str_eq(text_nearest("veiw", names, COUNT_OF(names)), "view");
    ck_assert_str_eq(text_nearest("colour", names, COUNT_OF(names)), "color");
}

TEST(one_byte_that_is_not_printable_ascii_is_found_wherever_it_is)
{
    for (int byte = 0; byte <= UCHAR_MAX; byte++) {
        int plain = 0;
        char text[] = " ~ Some plain text~";
        for (size_t at = 0; text[at]; at++) {
            char own = text[at];
            text[at] = (char)byte;
            plain += text_is_plain(text, sizeof text - 1);
            text[at] = own;
        }
        ck_assert_int_eq(plain, byte >= ' ' && byte <= '~' ? (int)sizeof text - 1 : 0);
    }
}

TEST(news_are_parted_by_one_blank_and_no_news_adds_nothing)
{
    Error news = {""};
    error_add(&news, "One.");
    error_add(&news, "%s", "");
    ck_assert_str_eq(news.text, "One.");
    error_add(&news, "Two.");
    ck_assert_str_eq(news.text, "One. Two.");
}
