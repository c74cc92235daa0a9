#include "app/cli/inputs.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "support/pty.h"
#include "support/test.h"

static const char *const MOD[] = {"mod"};
static const char RAT[] = "[monster rat]\nglyph = r\nlife = 9\n";

static void make_folders(void)
{
    ck_assert_int_eq(chdir(pty_home()), 0);
    ck_assert_int_eq(mkdir("mod", 0700), 0);
}

static void expect_faults(int count, const char *first, const char *last)
{
    Faults faults = {0};
    ck_assert_ptr_null(inputs_check(MOD, 1, &faults));
    ck_assert_int_eq(faults.count, count);
    REQUIRE(strstr(faults.list[0].text, first), "%s", faults.list[0].text);
    REQUIRE(strstr(faults.list[count - 1].text, last), "%s", faults.list[count - 1].text);
    free(faults.list);
}

TEST(a_folder_of_which_nothing_is_read_names_what_was_passed_over)
{
    make_folders();
    expect_faults(1, "nothing was read", "the folder is empty");
    ck_assert_int_eq(mkdir("mod/inner", 0700), 0);
    pty_file("mod/inner/m.ini", RAT);
    expect_faults(1, "nothing was read", "mod/inner");
    pty_file("mod/m.ini.txt", RAT);
    expect_faults(2, "mod/m.ini.txt", "nothing was read");
    Error error;
    ck_assert_ptr_null(inputs_content(MOD, 1, &error));
    ck_assert_ptr_nonnull(strstr(error.text, "m.ini.txt"));
}

TEST(a_suspect_file_beside_a_good_one_fails_the_check_but_not_play)
{
    make_folders();
    pty_file("mod/a.ini", RAT);
    pty_file("mod/b.ini.txt", RAT);
    pty_file("mod/c.ini", "");
    pty_file("mod/README.md", "Rats.");
    expect_faults(2, "b.ini.txt", "c.ini: the file is empty");
    Error error;
    Content *content = inputs_content(MOD, 1, &error);
    ck_assert_int_eq(
        content->monsters[content_find(content, DEF_MONSTER, "rat")].perks.stats.values[STAT_LIFE],
        9);
    content_free(content);
}
