#include "support/desk.h"
#include "support/test.h"
#include "ui/input/entry.h"
#include "ui/screens/lobby/name_form.h"

TEST(no_line_of_a_notice_is_said_twice)
{
    Desk *desk = desk_open("@ .\n");
    ui_notice(desk->ui, TONE_WARNING, "One fault.\nAnother.\n");
    ui_notice(desk->ui, TONE_WARNING, "Another.\nA third.\n");
    ui_notice(desk->ui, TONE_WARNING, log_message(&desk->game->view.log, 0)->text);
    desk_draw(desk);
    ck_assert_int_eq(desk_find(desk, "A third.").row, desk_find(desk, "One fault.").row + 2);
    desk_expect_no(desk, "depth 1.");
}

TEST(a_message_that_is_too_long_ends_at_a_whole_word)
{
    Desk *desk = desk_open("@ .\n");
    View *view = &desk->game->view;
    Buffer text = {0};
    for (int i = 0; i < MESSAGE_SIZE; i++) {
        buffer_add_text(&text, "barrow ");
    }
    log_add(&view->log, view->turn, TONE_PLAIN, text.bytes);
    buffer_free(&text);
    desk_draw(desk);
    desk_expect(desk, "barrow barrow…");
}

TEST(a_name_is_typed_measured_and_rubbed_out_by_whole_characters)
{
    static const uint32_t TYPED[] = {U'山', 'e', 0x301, 'q', 0x323, U'田', U'中'};
    TextEntry entry = {""};
    for (int i = 0; i < COUNT_OF(TYPED); i++) {
        entry_type(&entry, TYPED[i], 7);
    }
    ck_assert_str_eq(entry.text, "山\u00e9q\u0323田");
    entry_type(&entry, KEYCODE_BACKSPACE, 7);
    entry_type(&entry, KEYCODE_BACKSPACE, 7);
    ck_assert_str_eq(entry.text, "山\u00e9");
}

TEST(the_cursor_follows_a_wide_name)
{
    Desk *desk = desk_open("@ .\n");
    ui_ask_name(desk->ui, NULL);
    desk_draw(desk);
    int start = desk->canvas.cursor.column;
    desk_press(desk, U'山');
    desk_type(desk, "q");
    desk_press(desk, 0x323);
    ck_assert_int_eq(desk->canvas.cursor.column, start + 3);
    desk_find(desk, "山q\u0323");
}
