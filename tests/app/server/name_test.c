#include "app/server/name.h"

#include <stddef.h>

#include "base/util.h"
#include "support/test.h"

static const char *const GOOD[] = {
    "a", "Ada", "R2-D2", "ada_99", "Zoë", "Mary O'Neil", "j.r", "小明", "abcdefghijklmnopqrstuvwx"};

TEST_EACH(ordinary_names_are_allowed, COUNT_OF(GOOD))
{
    ck_assert_ptr_null(name_problem(GOOD[nth]));
}

static const char *const BAD[] = {
    "",
    ".",
    "..",
    "../a",
    "a/b",
    "a\\b",
    "-a",
    " a",
    "a ",
    "a\tb",
    "a\nb",
    "a=b",
    "a:b",
    "a\033[2J",
    "a\x7f",
    "a\xff",
    "a\xc2\x9b",
    "a\xc3",
    "%s",
    "a$b",
    "a\xe2\x80\x8f",
    "a\xe2\x80\x8b",
    "abcdefghijklmnopqrstuvwxy",
};

TEST_EACH(no_name_leaves_its_folder_or_its_field, COUNT_OF(BAD))
{
    ck_assert_ptr_nonnull(name_problem(BAD[nth]));
    ck_assert_ptr_nonnull(display_name_problem(BAD[nth]));
}

TEST(a_stranger_cannot_pass_for_another_player)
{
    ck_assert_ptr_null(display_name_problem("Ada-9_x"));
    ck_assert_ptr_nonnull(display_name_problem("\xd0\x90"
                                               "da")); /* a Cyrillic A */
    char file[PLAYER_NAME_SIZE];
    name_as_file("AdA", file);
    ck_assert_str_eq(file, "ada");
}

TEST(no_two_fingerprints_share_a_file)
{
    char file[PLAYER_NAME_SIZE];
    fingerprint_as_file("SHA256:aB+/", file);
    ck_assert_str_eq(file, "SHA256:aB-_");
    ck_assert_ptr_nonnull(fingerprint_problem(file));
    ck_assert_ptr_nonnull(fingerprint_problem(""));
}
