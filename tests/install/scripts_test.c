/* The scripts of .ci/, run against made-up trees and package managers. */
#include <stdio.h>
#include <string.h>

#include "base/buffer.h"
#include "support/test.h"

/* Runs shell commands in a new folder, with $top set to the tree's, and checks what they print. */
static void expect(const char *commands, const char *expected)
{
    Buffer script = {0};
    char output[1024] = "";
    buffer_printf(
        &script,
        "top=$PWD; scratch=$(mktemp -d); trap 'rm -rf \"$scratch\"' EXIT; cd \"$scratch\";"
        "{ %s; echo status $?; } 2>&1 </dev/null",
        commands);
    FILE *shell = popen(buffer_text(&script), "r");
    REQUIRE(shell, "no shell");
    output[fread(output, 1, sizeof output - 1, shell)] = '\0';
    pclose(shell);
    buffer_free(&script);
    ck_assert_str_eq(output, expected);
}

TEST(the_interface_may_not_see_the_world)
{
    expect("mkdir -p src/ui; printf '#include \"view/view.h\"\\n#include \"world/world.h\"\\n' "
           ">src/ui/a.c;"
           "\"$top/.ci/layers\"",
           "src/ui/a.c: its layer may not include world/world.h\nstatus 1\n");
}

TEST(the_core_may_not_read_the_clock)
{
    expect("mkdir -p src/rules; echo '#include <time.h>' >src/rules/a.c; \"$top/.ci/layers\"",
           "src/rules/a.c: its layer may not include time.h\nstatus 1\n");
}

TEST(modules_may_not_include_each_other_in_a_circle)
{
    expect("mkdir -p src/hex/a; echo '#include \"hex/b.h\"' >src/hex/a/a.c;"
           "echo '#include \"hex/a/a.h\"' >src/hex/b.c; \"$top/.ci/layers\" 2>&1 | LC_ALL=C sort",
           "    hex/a/a\n    hex/b\nThese modules include each other in a circle:\nstatus 0\n");
}

TEST(a_type_name_means_one_thing)
{
    expect("mkdir -p src/hex; echo '} Row;' | tee src/hex/a.h >src/hex/b.c; \"$top/.ci/layers\"",
           "src/hex/b.c: the type Row is also in src/hex/a.h\nstatus 1\n");
}

/* A machine that lacks inih, whose user is not root, and whose only package manager is a fake. */
#define MACHINE(manager)                                                                           \
    "mkdir bin; for tool in awk cat env grep; do ln -s $(command -v $tool) bin; done;"             \
    "fake() { printf '#!/bin/sh\\n%s\\n' \"$2\" >bin/$1; chmod +x bin/$1; };"                      \
    "fake cc '[ $1 != -E ] || cat >/dev/null'; fake id 'echo 1000'; fake sudo 'printf \"sudo \"; " \
    "exec \"$@\"';"                                                                                \
    "fake pkg-config '[ \"$2\" != inih ] || [ -e installed ]';"                                    \
    "fake " manager " 'echo \"$@\"; [ $1 != install ] || : >installed';"                           \
    "unset CC PKG_CONFIG; PATH=$PWD/bin \"$top/.ci/packages\" "

TEST(what_is_missing_on_debian_is_named_and_installed)
{
    expect(MACHINE("apt-get") "build",
           "Missing packages: libinih-dev\nsudo update -qq\n"
           "sudo install -y -qq --no-install-recommends libinih-dev\nstatus 0\n");
}

TEST(plain_make_only_names_what_is_missing)
{
    expect(MACHINE("apt-get") "--name-only build",
           "Missing packages: libinih-dev\nInstall them with: sudo apt-get install "
           "libinih-dev\nstatus 1\n");
}

TEST_EACH(elsewhere_the_command_is_printed, 5)
{
    static const char *const CASES[][3] = {
        {MACHINE("dnf") "build", "inih-devel", "sudo dnf install"},
        {MACHINE("pacman") "build", "libinih", "sudo pacman -S --needed"},
        {MACHINE("apk") "build", "inih-dev", "sudo apk add"},
        {MACHINE("brew") "build", "inih", "brew install"},
        {MACHINE("pkg") "build", "inih", "sudo pkg install"},
    };
    char expected[256];
    snprintf(expected, sizeof expected,
             "Missing packages: %s\nInstall them with: %s %s\nstatus 1\n", CASES[nth][1],
             CASES[nth][2], CASES[nth][1]);
    expect(CASES[nth][0], expected);
}
