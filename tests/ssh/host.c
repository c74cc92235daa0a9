#include "ssh/host.h"

#include <arpa/inet.h>
#include <grp.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/socket.h>
#include <unistd.h>

#include "base/text.h"
#include "os/file.h"
#include "support/test.h"

enum {
    NOBODY = 65534,
    MAX_ARGS = 32,
};

typedef struct {
    char text[PATH_SIZE];
} Path;

static Path scratch(const char *name)
{
    Path path;
    path_join(path.text, pty_home(), name);
    return path;
}

static void run(const char *program, const char *const args[])
{
    Pty *process = pty_start((PtySetup){.program = program, .args = args});
    REQUIRE(pty_wait(process) == 0, "%s failed: %s", program, pty_screen(process));
}

static Path make_key(const char *name)
{
    Path key = scratch(name);
    if (access(key.text, F_OK) != 0) {
        run("ssh-keygen", PTY_ARGS("-q", "-t", "ed25519", "-N", "", "-f", key.text));
    }
    return key;
}

static Buffer read_text(const char *path)
{
    Buffer text = {0};
    Error error;
    REQUIRE(file_read(path, 1 << 20, &text, &error) == FILE_READ, "%s", error.text);
    return text;
}

static void replace(Buffer *text, const char *old, const char *new)
{
    const char *found = strstr(buffer_text(text), old);
    REQUIRE(found, "the recipe no longer has '%s'", old);
    Buffer changed = {0};
    buffer_add(&changed, text->bytes, (size_t)(found - text->bytes));
    buffer_printf(&changed, "%s%s", new, found + strlen(old));
    buffer_free(text);
    *text = changed;
}

/* The block of docs/hosting.md that starts with `fence`, with our paths in place of its own. */
static Buffer documented(const char *fence)
{
    Buffer page = read_text("docs/hosting.md");
    const char *start = strstr(buffer_text(&page), fence);
    REQUIRE(start, "docs/hosting.md has no %s", fence);
    start += strlen(fence);
    const char *end = strstr(start, "```");
    REQUIRE(end, "%s is not closed", fence);

    Buffer block = {0};
    buffer_add(&block, start, (size_t)(end - start));
    replace(&block, "/usr/local/bin/hexbarrow", scratch("hexbarrow").text);
    replace(&block, "/var/lib/hexbarrow", pty_home());
    buffer_free(&page);
    return block;
}

static void authorise_friend(void)
{
    make_key("ada");
    Buffer key = read_text(scratch("ada.pub").text);
    Buffer line = documented("```authorized_keys\n");
    Error error;
    replace(&line, "ssh-ed25519 AAAA...\n", buffer_text(&key));
    REQUIRE(file_replace(scratch(".ssh/authorized_keys").text, line.bytes, line.length,
                         FILE_PRIVATE, &error),
            "%s", error.text);
    buffer_free(&line);
    buffer_free(&key);
}

/* Like Debian's own, it allows forwarding and sftp: refusing them is up to the recipe. */
static const char *write_configuration(const Host *host, Recipe recipe)
{
    Buffer text = {0};
    if (recipe == RECIPE_ANYONE) {
        Buffer block = documented("```sshd_config\n");
        buffer_printf(&text, "Include %s\n", pty_file("hexbarrow.conf", buffer_text(&block)));
        buffer_free(&block);
    } else {
        authorise_friend();
    }
    buffer_printf(&text, "ListenAddress %s\nHostKey %s\n", host->address, make_key("host").text);
    buffer_add_text(&text, "PidFile none\nAcceptEnv LANG LC_*\nSubsystem sftp internal-sftp\n");
    /* Since OpenSSH 9.8 it is several programs, which an unpacked one must be shown. */
    static const char *const HELPERS[][2] = {{"SshdSessionPath", "sshd-session"},
                                             {"SshdAuthPath", "sshd-auth"}};
    for (int i = 0; i < COUNT_OF(HELPERS); i++) {
        Path helper;
        text_format(helper.text, PATH_SIZE, "%s/lib/openssh/%s", pty_home(), HELPERS[i][1]);
        if (access(helper.text, X_OK) == 0) {
            buffer_printf(&text, "%s %s\n", HELPERS[i][0], helper.text);
        }
    }
    const char *path = pty_file("sshd_config", buffer_text(&text));
    buffer_free(&text);
    return path;
}

/* The build folder may be out of an unprivileged user's reach. */
static void copy_programs(void)
{
    static const char SCRIPT[] = "cp \"$1\" \"$3/hexbarrow\" && cp \"$2\" \"$3/sshd\" && "
                                 "mkdir \"$3/lib\" && helpers=${2%/sbin/sshd}/lib/openssh && "
                                 "if [ -d \"$helpers\" ]; then cp -R \"$helpers\" \"$3/lib\"; fi";
    REQUIRE(getenv("SSHD"), "SSHD must name the server");
    run("sh", PTY_ARGS("-c", SCRIPT, "sh", getenv("HEXBARROW"), getenv("SSHD"), pty_home()));
}

static int free_port(void)
{
    struct sockaddr_in address = {.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
    socklen_t size = sizeof address;
    int probe = socket(AF_INET, SOCK_STREAM, 0);
    REQUIRE(bind(probe, (struct sockaddr *)&address, size) == 0 &&
                getsockname(probe, (struct sockaddr *)&address, &size) == 0,
            "no loopback port is free");
    close(probe);
    return ntohs(address.sin_port);
}

/* nss_wrapper shows sshd these users in place of the machine's. Both are the one that it runs as.
 */
static void become_host(void)
{
    if (getuid() == 0 && (setgroups(0, NULL) != 0 || setgid(NOBODY) != 0 || setuid(NOBODY) != 0)) {
        _exit(EXIT_FAILURE);
    }
    /* A test that fails clears nothing away, and sshd takes a hang-up as a cue to restart. */
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    Buffer text = {0};
    buffer_printf(&text, "play:*:%u:%u::%s:/bin/sh\nnobody:*:%u:%u::/:/bin/false\n", getuid(),
                  getgid(), pty_home(), getuid(), getgid());
    setenv("NSS_WRAPPER_PASSWD", pty_file("passwd", buffer_text(&text)), true);
    buffer_cut(&text, 0);
    buffer_printf(&text, "play:*:%u:\n", getgid());
    setenv("NSS_WRAPPER_GROUP", pty_file("group", buffer_text(&text)), true);
    setenv("LD_PRELOAD", "libnss_wrapper.so", true);
    buffer_free(&text);
}

Host host_start(Recipe recipe)
{
    Host host;
    text_format(host.port, sizeof host.port, "%d", free_port());
    text_format(host.address, sizeof host.address, "127.0.0.1:%s", host.port);
    copy_programs();
    const char *configuration = write_configuration(&host, recipe);
    if (getuid() == 0) {
        run("chown", PTY_ARGS("-R", "65534:65534", pty_home()));
    }
    Pty *server = pty_start((PtySetup){.program = scratch("sshd").text,
                                       .args = PTY_ARGS("-D", "-e", "-f", configuration),
                                       .prepare = become_host});
    pty_expect(server, "Server listening");
    return host;
}

Pty *host_ssh(const Host *host, const char *key, PtySetup setup, const char *command)
{
    static const char *const OPTIONS[] = {
        "-Fnone",
        "-oBatchMode=yes",
        "-oIdentitiesOnly=yes",
        "-oLogLevel=INFO",
        "-oSendEnv=LANG",
        "-oStrictHostKeyChecking=no",
        "-oUserKnownHostsFile=/dev/null",
    };
    Path identity = make_key(key);
    const char *args[MAX_ARGS] = {"-p", host->port, "-i", identity.text};
    int count = 4;
    for (int i = 0; i < COUNT_OF(OPTIONS); i++) {
        args[count++] = OPTIONS[i];
    }
    for (int i = 0; setup.args && setup.args[i]; i++) {
        args[count++] = setup.args[i];
    }
    args[count++] = "play@127.0.0.1";
    args[count] = command;
    setup.program = "ssh";
    setup.args = args;
    return pty_start(setup);
}
