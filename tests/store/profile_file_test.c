#include "store/profile_file.h"

#include "support/pty.h"
#include "support/stored.h"
#include "support/test.h"

static Profile loaded(void)
{
    Profile profile = {0};
    Error error;
    REQUIRE(profile_load(pty_home(), &profile, &error), "%s", error.text);
    ck_assert(!profile.unsaved);
    return profile;
}

static void raise_and_save(Profile *profile, ProfileKind kind, const char *id, int value)
{
    Error error;
    profile_raise(profile, kind, id, value);
    REQUIRE(profile_save(pty_home(), profile, &error), "%s", error.text);
}

TEST(two_terminals_lose_nothing_of_each_other)
{
    Profile one = loaded(), other = loaded();
    raise_and_save(&one, PROFILE_PUZZLE, "b", PUZZLE_SOLVED);
    raise_and_save(&other, PROFILE_PUZZLE, "b", PUZZLE_HINTED);
    raise_and_save(&other, PROFILE_FEAT, "b", 1);
    raise_and_save(&one, PROFILE_PUZZLE, "a", PUZZLE_HINTED);
    Profile both = loaded();
    ck_assert_int_eq(profile_get(&both, PROFILE_PUZZLE, "b"), PUZZLE_SOLVED);
    ck_assert_int_eq(profile_get(&both, PROFILE_FEAT, "b"), 1);
    ck_assert_int_eq(profile_get(&both, PROFILE_FEAT, "a"), 0);
    ck_assert_int_eq(profile_count(&both, PROFILE_PUZZLE, PUZZLE_HINTED), 2);
    profile_free(&one);
    profile_free(&other);
    profile_free(&both);
}

TEST(a_write_torn_at_any_byte_costs_only_its_own_entry)
{
    Profile profile = loaded();
    raise_and_save(&profile, PROFILE_FEAT, "early", 1);
    size_t safe = stored_read(stored_path("profile"))->length;
    raise_and_save(&profile, PROFILE_LESSON, "torn", 12);
    const Buffer *whole = stored_read(stored_path("profile"));
    for (size_t length = safe; length < whole->length; length += 3) {
        stored_write(stored_path("profile"), whole->bytes, length);
        profile_free(&profile);
        profile = loaded();
        raise_and_save(&profile, PROFILE_FEAT, "late", 1);
        profile_free(&profile);
        profile = loaded();
        ck_assert_int_eq(profile_count(&profile, PROFILE_FEAT, 1), 2);
        ck_assert_int_le(profile_get(&profile, PROFILE_LESSON, "torn"), 12);
    }
    profile_free(&profile);
}

static void meet_and_stop(void)
{
    static Profile profile;
    RunSetup setup = stored_setup();
    setup.profile = &profile;
    stored_start(setup, 1);
}

TEST(what_a_run_has_met_outlasts_a_kill_and_a_change_of_id)
{
    stored_in_child(meet_and_stop);
    Profile profile = loaded();
    const Content *content = stored_content();
    ck_assert(
        profile_has_met(&profile, content, DEF_ITEM, content_find(content, DEF_ITEM, "spear")));
    ck_assert(!profile_has_met(&profile, content, DEF_BOON, 0));

    profile_raise(&profile, PROFILE_MET, "monster imp_of_old", 1);
    content = stored_content_with("[monster imp]\nglyph = i\nlife = 1\ntext = New.\n"
                                  "aliases = imp_of_old\nattack nip = lane 1: damage 1\n");
    ck_assert(
        profile_has_met(&profile, content, DEF_MONSTER, content_find(content, DEF_MONSTER, "imp")));
    profile_free(&profile);
}
