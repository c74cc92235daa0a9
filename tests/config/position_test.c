#include "config/position.h"

#include "config/keymap.h"
#include "support/test.h"

TEST(the_six_steps_are_on_the_same_keys_in_russian_and_greek)
{
    static const wchar_t *const LAYOUTS[] = {L"нгрдитНГРДИТ", L"υθηλβνΥΘΗΛΒΝ"};
    static const char LATIN[] = "yuhlbnYUHLBN";
    Keymap keymap = keymap_make(&(KeyChoices){0}, false);
    for (int n = 0; n < 12 * COUNT_OF(LAYOUTS); n++) {
        uint32_t typed = (uint32_t)LAYOUTS[n / 12][n % 12];
        Input input = keymap_read(&keymap, (Key){.code = typed});
        Input latin = keymap_read(&keymap, (Key){.code = (uint32_t)LATIN[n % 12]});
        ck_assert(verb_is_step(input.verb) && input.verb == latin.verb);
        ck_assert(input.running == latin.running && input.typed == typed);
    }
}

TEST(punctuation_under_a_letter_works_and_other_scripts_are_left_alone)
{
    ck_assert_uint_eq(position_in_qwerty(L'ю'), '.');
    ck_assert_uint_eq(position_in_qwerty(L'Ю'), '>');
    ck_assert_uint_eq(position_in_qwerty(L'é'), L'é');
    ck_assert_uint_eq(position_in_qwerty(KEYCODE_UP), KEYCODE_UP);
}
