#include <string.h>

#include "config/settings_file.h"
#include "support/desk.h"
#include "support/test.h"

static void rebind(Desk *desk, const char *label, uint32_t code)
{
    desk_type(desk, "\033");
    desk_choose(desk, "Change keys");
    desk_choose(desk, label);
    desk_press(desk, code);
}

/* What is in force is what the next launch reads, with no complaint. */
static void expect_it_lasts(const Desk *desk, Settings *saved, Buffer *file)
{
    Buffer rewritten = {0};
    Buffer complaints = {0};
    ck_assert(settings_rewrite((Source){"config.ini", buffer_text(file), file->length}, saved,
                               ui_settings(desk->ui), &rewritten));
    buffer_free(file);
    *file = rewritten;
    *saved = settings_default();
    settings_read(saved, (Source){"config.ini", buffer_text(file), file->length}, &complaints);
    ck_assert_str_eq(buffer_text(&complaints), "");
    Keymap read = keymap_make(&saved->keys, false);
    Keymap in_force = keymap_make(&ui_settings(desk->ui)->keys, false);
    REQUIRE(memcmp(&read, &in_force, sizeof read) == 0, "%s", file->bytes);
    saved->hints = false;
}

static const uint32_t NEW_KEYS[] = {
    'r', 'i', 'l', ';', '#', '"', ',', '6', ' ', KEYCODE_F1 + 4, KEYCODE_TAB, U'é'};

TEST_EACH(any_key_can_be_given_to_a_command_and_taken_back, COUNT_OF(NEW_KEYS))
{
    Desk *desk = desk_open("@ . .\n");
    Settings saved = *ui_settings(desk->ui);
    Buffer file = {0};
    rebind(desk, "Push foe", NEW_KEYS[nth]);
    ck_assert(desk->after_draw.save_settings);
    expect_it_lasts(desk, &saved, &file);
    desk_type(desk, "\033");
    desk_press(desk, NEW_KEYS[nth]);
    desk_expect(desk, "Push which way");

    desk_type(desk, "\033");
    rebind(desk, "Push foe", KEYCODE_ESCAPE);
    desk_press(desk, KEYCODE_BACKSPACE);
    expect_it_lasts(desk, &saved, &file);
    desk_type(desk, "\033p");
    desk_expect(desk, "Push which way");
    buffer_free(&file);
}

TEST(enter_cannot_be_taken)
{
    Desk *desk = desk_open("@ . .\n");
    rebind(desk, "Push foe", KEYCODE_ENTER);
    desk_expect(desk, "Enter cannot be rebound");
}

TEST(a_notice_leaves_the_border_of_a_panel_whole)
{
    Desk *desk = desk_open("@ . .\n");
    desk_type(desk, "\033");
    Point corner = desk_find(desk, "└");
    desk_type(desk, "~");
    desk_expect(desk, "does nothing here");
    ck_assert_int_eq(desk_find(desk, "└").row, corner.row);
    ck_assert_int_eq(desk_find(desk, "┘").row, corner.row);
}
