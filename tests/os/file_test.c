#include "os/file.h"

#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "support/shell.h"
#include "support/stored.h"
#include "support/test.h"

TEST(reading_stops_at_the_limit)
{
    Buffer text = {0};
    Error error;
    stored_write(stored_path("five"), "12345", 5);
    ck_assert_int_eq(file_read(stored_path("five"), 5, &text, &error), FILE_READ);
    ck_assert_str_eq(text.bytes, "12345");
    ck_assert_int_eq(file_read(stored_path("five"), 4, &text, &error), FILE_FAILED);
    ck_assert_ptr_nonnull(strstr(error.text, "limit of 4 bytes"));
    ck_assert_int_eq(file_read("/dev/zero", 100000, &text, &error), FILE_FAILED);
    buffer_free(&text);
}

TEST(reading_tells_a_missing_file_from_a_bad_one_and_never_waits_for_a_pipe)
{
    Buffer text = {0};
    Error error;
    ck_assert_int_eq(file_read(stored_path("none"), 9, &text, &error), FILE_MISSING);
    ck_assert_int_eq(file_read(stored_path("."), 9, &text, &error), FILE_FAILED);
    ck_assert_int_eq(mkfifo(stored_path("pipe"), 0600), 0);
    ck_assert_int_eq(file_read(stored_path("pipe"), 9, &text, &error), FILE_READ);
    ck_assert_str_eq(text.bytes, "");
    buffer_free(&text);
}

TEST(rewriting_makes_a_file_and_leaves_nothing_of_a_longer_one)
{
    Error error;
    ck_assert(file_rewrite(stored_path("a/list"), "one two", 7, &error));
    ck_assert_str_eq(stored_read(stored_path("a/list"))->bytes, "one two");
    ck_assert(file_rewrite(stored_path("a/list"), "six", 3, &error));
    ck_assert_str_eq(stored_read(stored_path("a/list"))->bytes, "six");
}

TEST(replacing_keeps_a_link_and_the_permissions)
{
    struct stat status;
    stored_write(stored_path("a/b/real"), "old text", 8);
    ck_assert_int_eq(chmod(stored_path("a/b/real"), 0640), 0);
    ck_assert_int_eq(symlink("a/b/real", stored_path("link")), 0);
    stored_write(stored_path("link"), "new", 3);
    ck_assert_str_eq(stored_read(stored_path("a/b/real"))->bytes, "new");
    ck_assert(stat(stored_path("a/b/real"), &status) == 0 && (status.st_mode & 0777) == 0640);
}

TEST(a_draft_that_a_kill_left_is_used_up)
{
    stored_write(stored_path(".file.new"), "half of a long text", 19);
    stored_write(stored_path("file"), "new", 3);
    ck_assert_str_eq(stored_read(stored_path("file"))->bytes, "new");
    ck_assert_int_ne(access(stored_path(".file.new"), F_OK), 0);
}

TEST(a_file_in_the_way_of_a_folder_is_named)
{
    Error error;
    stored_write(stored_path("plain"), "", 0);
    ck_assert(!folder_make(stored_path("plain/a/b"), &error));
    ck_assert_ptr_nonnull(strstr(error.text, "/plain: Not a directory"));
}

TEST(a_listing_is_sorted_and_has_no_hidden_names)
{
    static const char *const NAMES[] = {"d/b", "d/.hidden", "d/a", "d/B"};
    for (int i = 0; i < COUNT_OF(NAMES); i++) {
        stored_write(stored_path(NAMES[i]), "", 0);
    }
    Listing listing;
    Error error;
    ck_assert_int_eq(folder_list(stored_path("d"), &listing, &error), FILE_READ);
    ck_assert_int_eq(listing.count, 3);
    ck_assert_str_eq(listing.names[0], "B");
    ck_assert_str_eq(listing.names[2], "b");
    listing_free(&listing);
}

TEST(a_link_to_a_file_that_is_not_there_yet_stays_a_link)
{
    Error error;
    shell_output(
        "mkdir dotfiles; ln -s dotfiles/real near; ln -s near far; ln -s gone/real astray; "
        "ln -s circle circle");
    stored_write(stored_path("far"), "new", 3);
    ck_assert(!file_replace(stored_path("astray"), "new", 3, 0, &error));
    ck_assert(!file_replace(stored_path("circle"), "new", 3, 0, &error));
    ck_assert_str_eq(shell_output("cat dotfiles/real; find . -type l | wc -l"), "new4\n");
}

TEST(folders_are_private_unless_they_are_shared)
{
    Error error;
    char path[PATH_SIZE];
    umask(022);
    shell_output("mkdir -m 1777 all");
    ck_assert(folder_make(stored_path("a/b"), &error));
    ck_assert(folder_share(stored_path("all"), "c", path, &error));
    close(file_open_to_append(stored_path("all/c/log"), FILE_COMMON, &error));
    ck_assert_str_eq(shell_output("stat -c %%a a a/b all/c all/c/log"), "700\n700\n1777\n666\n");
}
