#include "support/desk.h"
#include "support/test.h"

static const char HINTS[] = "[interface]\nhints = yes\n";
static const char FIGHT[] = "carry = pike\nB = monster biter facing w\n. @ . . B\n";

TEST(a_first_run_teaches_the_keys_the_weapons_step_and_the_mark_as_each_matters)
{
    Desk *desk = desk_configured(HINTS, FIGHT);
    desk_expect(desk, "the six steps are y u l n b h");
    ck_assert(desk->after_draw.save_hints);
    desk_type(desk, "l");
    desk_expect_no(desk, "six steps");
    desk_expect(desk, "Step with l to skewer");
    desk_type(desk, "l");
    desk_expect(desk, "a marked hex is hit");
    desk_type(desk, ".");
    desk_expect_no(desk, "a marked hex is hit");
}

TEST(a_hint_that_has_been_shown_is_not_shown_in_the_next_run)
{
    Buffer file = {0};
    ui_write_hints(desk_configured(HINTS, FIGHT)->ui, &file);
    Desk *desk = desk_open(FIGHT);
    Settings settings = settings_default();
    ui_free(desk->ui);
    desk->ui = ui_new(&settings, 0);
    ui_read_hints(desk->ui, (Source){"hints", file.bytes, file.length});
    ui_begin(desk->ui, &desk->game->view);
    desk_resize(desk, 80, 24);
    desk_expect_no(desk, "six steps");
    desk_expect(desk, "Hint: a monster");
    buffer_free(&file);
}

TEST(hints_can_be_turned_off)
{
    Desk *desk = desk_configured("[interface]\nhints = no\n", FIGHT);
    desk_expect_no(desk, "Hint");
    desk_type(desk, "ll");
    desk_expect_no(desk, "Hint");
}

TEST(no_hint_recommends_a_step_onto_a_trap)
{
    Desk *desk = desk_configured(HINTS, "carry = pike\nB = monster dummy\n. @ . } B\n");
    desk_type(desk, "l");
    desk_expect(desk, "Hint: a monster");
}

TEST_EACH(exploring_is_suggested_only_to_those_who_have_not_tried_it, 2)
{
    Desk *desk = desk_configured(HINTS, "@ .\n");
    desk_type(desk, nth ? "o..." : "...");
    ck_assert_int_eq(desk_shows(desk, "explores for you"), !nth);
}

TEST(the_hint_about_an_open_shrine_tells_of_no_guardians)
{
    Desk *desk = desk_configured(HINTS, "@ . _\n");
    desk_type(desk, "l");
    desk_expect(desk, "Hint: stand on the shrine");
}
