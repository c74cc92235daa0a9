/* What the real game keeps of the player's choices from one launch to the next. */
#include <stdio.h>

#include "support/pty.h"
#include "support/test.h"

static const char LEVEL[] = ". . .\n. @ .\n. . .\n";

static void quit(Pty *game)
{
    pty_send(game, "\003");
    ck_assert_int_eq(pty_wait(game), 0);
}

static void expect_file(const char *path, const char *expected)
{
    char text[256] = "";
    FILE *file = fopen(path, "r");
    REQUIRE(file, "%s is missing", path);
    text[fread(text, 1, sizeof text - 1, file)] = '\0';
    fclose(file);
    ck_assert_str_eq(text, expected);
}

TEST(a_mistake_is_reported_on_the_map_and_the_file_is_left_alone)
{
    static const char CONFIG[] = "[display]\nveiw = honeycomb\n";
    const char *path = pty_file("config.ini", CONFIG);
    Pty *game = pty_practice(LEVEL, (PtySetup){0});
    pty_expect(game, "config.ini:2: unknown setting 'veiw'; did you mean 'view'?");
    pty_keys(game, "lM");
    pty_expect(game, "Messages, by turn");
    pty_expect(game, "config.ini:2: unknown setting 'veiw'");
    quit(game);
    expect_file(path, CONFIG);
}

TEST(the_view_and_the_options_are_kept_with_the_players_own_lines_but_flags_are_not)
{
    const char *path = pty_file("config.ini", "; mine\n[display]\ncolor = auto  # for now\n");
    Pty *game = pty_practice(LEVEL, (PtySetup){.args = PTY_ARGS("--ascii")});
    pty_keys(game, "v=j\r");
    quit(game);
    expect_file(path, "; mine\n[display]\ncolor = true  # for now\nview = honeycomb\n");

    game = pty_practice(LEVEL, (PtySetup){0});
    pty_keys(game, ";j");
    pty_expect(game, "1 hex away at 6 o'clock (hex 0202)");
}

TEST(a_hint_is_shown_at_the_first_launch_only)
{
    Pty *game = pty_practice(LEVEL, (PtySetup){0});
    pty_expect(game, "six steps");
    quit(game);
    ck_assert(!pty_shows(pty_practice(LEVEL, (PtySetup){0}), "six steps"));
}
