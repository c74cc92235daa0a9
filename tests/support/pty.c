#include "support/pty.h"

#include <errno.h>
#include <fcntl.h>
#include <ftw.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/wait.h>
#include <termios.h>
#include <time.h>
#include <unistd.h>

#include "base/buffer.h"
#include "base/memory.h"
#include "base/text.h"
#include "support/emulator.h"
#include "support/test.h"

enum {
    DEADLINE_SECONDS = 60,
    MAX_ARGS = 64,
    PATH_SIZE = 512,
    RUNNING = -1,
};

#ifndef __GLIBC__ /* whose unistd.h declares it */
extern char **environ;
#endif

struct Pty {
    Pty *next;
    pid_t pid;
    int master, slave; /* -1 after a hang-up */
    int status;
    Emulator *emulator;
    Buffer output, screen;
};

static Pty *started;
static char home[PATH_SIZE];
static Arena paths;

static int remove_entry(const char *path, const struct stat *status, int type, struct FTW *place)
{
    (void)status, (void)type, (void)place;
    remove(path);
    return 0;
}

static void clear_away(void)
{
    while (started) {
        pty_close(started);
    }
    nftw(home, remove_entry, 16, FTW_DEPTH | FTW_PHYS);
    arena_free(&paths);
}

const char *pty_home(void)
{
    if (home[0] == '\0') {
        const char *parent = getenv("TMPDIR");
        text_format(home, sizeof home, "%s/hexbarrow-test-XXXXXX", parent ? parent : "/tmp");
        REQUIRE(mkdtemp(home), "cannot make %s", home);
        atexit(clear_away);
    }
    return home;
}

const char *pty_file(const char *name, const char *text)
{
    char *path = arena_new(&paths, PATH_SIZE, 1);
    text_format(path, PATH_SIZE, "%s/%s", pty_home(), name);
    FILE *file = fopen(path, "w");
    REQUIRE(file && fputs(text, file) >= 0 && fclose(file) == 0, "cannot write %s", path);
    return path;
}

static void set_environment(const char *const *changes)
{
    static const char *const KEPT[] = {"PATH=", "ASAN_", "UBSAN_", "LSAN_", "HEXBARROW="};
    static char *nothing[] = {NULL};
    char **inherited = environ;
    environ = nothing;
    for (; *inherited; inherited++) {
        for (int i = 0; i < COUNT_OF(KEPT); i++) {
            if (strncmp(*inherited, KEPT[i], strlen(KEPT[i])) == 0) {
                putenv(*inherited);
            }
        }
    }
    setenv("TERM", "xterm-256color", true);
    setenv("LANG", "C.UTF-8", true);
    setenv("ESCDELAY", "0", true);
    setenv("HOME", home, true);
    setenv("HEXBARROW_HOME", home, true);
    for (; changes && *changes; changes++) {
        if (strchr(*changes, '=')) {
            putenv((char *)*changes);
        } else {
            unsetenv(*changes);
        }
    }
}

static _Noreturn void become_program(const Pty *pty, PtySetup setup)
{
    const char *argv[MAX_ARGS + 2] = {setup.program};
    for (int i = 0; setup.args && setup.args[i] && i < MAX_ARGS; i++) {
        argv[i + 1] = setup.args[i];
    }
    setsid();
    ioctl(pty->slave, TIOCSCTTY, 0);
    for (int file = STDIN_FILENO; file <= STDERR_FILENO; file++) {
        dup2(pty->slave, file);
    }
    set_environment(setup.env);
    if (setup.prepare) {
        setup.prepare();
    }
    execvp(argv[0], (char *const *)argv);
    perror(argv[0]);
    _exit(127);
}

static void set_size(const Pty *pty, int columns, int rows)
{
    struct winsize size = {.ws_col = (unsigned short)columns, .ws_row = (unsigned short)rows};
    REQUIRE(ioctl(pty->master, TIOCSWINSZ, &size) == 0, "cannot size the terminal");
}

Pty *pty_start(PtySetup setup)
{
    pty_home();
    setup.program = setup.program ? setup.program : getenv("HEXBARROW");
    setup.columns = setup.columns ? setup.columns : 80;
    setup.rows = setup.rows ? setup.rows : 24;
    REQUIRE(setup.program, "HEXBARROW must name the game");

    Pty *pty = memory_new(1, sizeof *pty);
    *pty = (Pty){.next = started, .status = RUNNING, .master = posix_openpt(O_RDWR | O_NOCTTY)};
    started = pty;
    REQUIRE(pty->master >= 0 && grantpt(pty->master) == 0 && unlockpt(pty->master) == 0,
            "cannot make a terminal");
    fcntl(pty->master, F_SETFD, FD_CLOEXEC);
    fcntl(pty->master, F_SETFL, O_NONBLOCK);
    pty->slave = open(ptsname(pty->master), O_RDWR | O_NOCTTY | O_CLOEXEC);
    pty->emulator = emulator_new(setup.columns, setup.rows);
    set_size(pty, setup.columns, setup.rows);
    pty->pid = fork();
    REQUIRE(pty->slave >= 0 && pty->pid >= 0, "cannot start %s", setup.program);
    if (pty->pid == 0) {
        become_program(pty, setup);
    }
    return pty;
}

Pty *pty_practice(const char *level, PtySetup setup)
{
    const char *args[MAX_ARGS + 1] = {"--level", pty_file("practice.level", level)};
    for (int i = 0; setup.args && setup.args[i] && i + 2 < MAX_ARGS; i++) {
        args[i + 2] = setup.args[i];
    }
    setup.args = args;
    Pty *pty = pty_start(setup);
    pty_expect(pty, "Turn ");
    return pty;
}

/* Shows what has been written, waiting a little if nothing has. Returns whether anything had. */
static bool pump(Pty *pty, int wait_ms)
{
    char bytes[4096];
    bool any = false;
    poll(&(struct pollfd){.fd = pty->master, .events = POLLIN}, 1, wait_ms);
    for (ssize_t count; (count = read(pty->master, bytes, sizeof bytes)) > 0; any = true) {
        buffer_add(&pty->output, bytes, (size_t)count);
        emulator_write(pty->emulator, bytes, (size_t)count);
    }
    return any;
}

/* The screen goes to stderr, since Check cuts long messages. */
static void require(Pty *pty, bool holds, const char *complaint, const char *text)
{
    if (!holds) {
        fprintf(stderr, "---- the screen (status %d) ----\n%s", pty->status, pty_screen(pty));
        clear_away();
        ck_abort_msg("%s%s", complaint, text);
    }
}

static time_t deadline(void)
{
    int seconds = DEADLINE_SECONDS;
    const char *chosen = getenv("PTY_DEADLINE");
    text_to_int(chosen ? chosen : "", 1, 1000, &seconds);
    return time(NULL) + seconds;
}

bool pty_is_running(Pty *pty)
{
    int status = 0;
    if (pty->status == RUNNING && waitpid(pty->pid, &status, WNOHANG) == pty->pid) {
        pty->status = WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
    }
    return pty->status == RUNNING;
}

void pty_send_bytes(Pty *pty, const void *bytes, size_t length)
{
    const char *next = bytes;
    for (time_t end = deadline(); length > 0 && pty_is_running(pty);) {
        ssize_t count = write(pty->master, next, length);
        if (count < 0) {
            require(pty, errno == EAGAIN && time(NULL) < end, "keys are not being read", "");
            pump(pty, 1);
            continue;
        }
        next += count;
        length -= (size_t)count;
    }
}

void pty_send(Pty *pty, const char *bytes)
{
    pty_send_bytes(pty, bytes, strlen(bytes));
}

/* Linux tells whether a process is asleep or stopped, rather than running or using the disk. */
static bool is_asleep(pid_t pid)
{
    char path[64];
    char line[256] = "";
    text_format(path, sizeof path, "/proc/%d/stat", (int)pid);
    FILE *file = fopen(path, "r");
    if (file) {
        line[fread(line, 1, sizeof line - 1, file)] = '\0';
        fclose(file);
    }
    const char *name_end = strrchr(line, ')');
    return name_end && (name_end[2] == 'S' || name_end[2] == 'T');
}

/* The program, and the job that it has in the foreground if it is a shell. */
static bool all_asleep(const Pty *pty)
{
    pid_t job = tcgetpgrp(pty->master);
    return is_asleep(pty->pid) && (job <= 0 || job == pty->pid || is_asleep(job));
}

/* The order matters: asleep after the keys were taken, and nothing written since. */
static bool is_settled(Pty *pty)
{
    if (!pty_is_running(pty)) {
        return !pump(pty, 0);
    }
    bool keys_wait = poll(&(struct pollfd){.fd = pty->slave, .events = POLLIN}, 1, 0) > 0;
    return !keys_wait && all_asleep(pty) && !pump(pty, 0) && all_asleep(pty) && !pump(pty, 0);
}

void pty_settle(Pty *pty)
{
    for (time_t end = deadline(); !is_settled(pty); pump(pty, 1)) {
        require(pty, time(NULL) < end, "the game does not come to rest", "");
    }
}

void pty_keys(Pty *pty, const char *bytes)
{
    pty_send(pty, bytes);
    pty_settle(pty);
}

void pty_click(Pty *pty, Point at)
{
    char reports[64];
    text_format(reports, sizeof reports, "\033[<0;%d;%dM\033[<0;%d;%dm", at.column + 1, at.row + 1,
                at.column + 1, at.row + 1);
    pty_keys(pty, reports);
}

void pty_resize(Pty *pty, int columns, int rows)
{
    pump(pty, 0);
    emulator_resize(pty->emulator, columns, rows);
    set_size(pty, columns, rows);
    pty_settle(pty);
}

static void await_text(Pty *pty, const char *text, bool wanted)
{
    for (time_t end = deadline();; pump(pty, 5)) {
        bool was_running = pty_is_running(pty);
        pty_settle(pty);
        if (pty_shows(pty, text) == wanted) {
            return;
        }
        require(pty, was_running && time(NULL) < end,
                wanted ? "the screen never showed: " : "the screen still shows: ", text);
    }
}

void pty_expect(Pty *pty, const char *text)
{
    await_text(pty, text, true);
}

void pty_expect_gone(Pty *pty, const char *text)
{
    await_text(pty, text, false);
}

const char *pty_screen(Pty *pty)
{
    buffer_cut(&pty->screen, 0);
    emulator_text(pty->emulator, &pty->screen);
    return buffer_text(&pty->screen);
}

bool pty_shows(Pty *pty, const char *text)
{
    return strstr(pty_screen(pty), text) != NULL;
}

static const char *find_text(Pty *pty, const char *text)
{
    const char *found = strstr(pty_screen(pty), text);
    require(pty, found, "the screen does not show: ", text);
    return found ? found : "";
}

Point pty_find(Pty *pty, const char *text)
{
    const char *found = find_text(pty, text);
    Point at = {0, 0};
    for (const char *byte = buffer_text(&pty->screen); byte < found; byte++) {
        at = *byte == '\n' ? (Point){0, at.row + 1}
                           : (Point){at.column + ((*byte & 0xc0) != 0x80), at.row};
    }
    return at;
}

int pty_number(Pty *pty, const char *label)
{
    for (const char *at = find_text(pty, label); at; at = strstr(at + 1, label)) {
        char *end = NULL;
        long number = strtol(at + strlen(label), &end, 10);
        if (end > at + strlen(label)) {
            return (int)number;
        }
    }
    require(pty, false, "no number follows: ", label);
    return 0;
}

Cell pty_cell(Pty *pty, Point at)
{
    return emulator_cell(pty->emulator, at);
}

Point pty_cursor(Pty *pty)
{
    return emulator_cursor(pty->emulator);
}

const char *pty_output(Pty *pty, size_t *length)
{
    if (length) {
        *length = pty->output.length;
    }
    return buffer_text(&pty->output);
}

/* By the last time that it was set or reset. */
static bool mode_is_set(const Pty *pty, const char *mode)
{
    bool is_set = false;
    size_t length = strlen(mode);
    for (size_t at = 0; at + length < pty->output.length; at++) {
        if (memcmp(pty->output.bytes + at, mode, length) == 0) {
            is_set = pty->output.bytes[at + length] == 'h';
        }
    }
    return is_set;
}

bool pty_is_restored(Pty *pty)
{
    static const char *const MODES[] = {"\033[?47", "\033[?1049", "\033[?1000", "\033[?1006",
                                        "\033[?2004"};
    pump(pty, 0);
    for (int i = 0; i < COUNT_OF(MODES); i++) {
        if (mode_is_set(pty, MODES[i])) {
            return false;
        }
    }
    const tcflag_t cooked = ECHO | ICANON | ISIG;
    struct termios modes;
    return tcgetattr(pty->slave, &modes) == 0 && (modes.c_lflag & cooked) == cooked &&
           emulator_shows_cursor(pty->emulator);
}

int pty_pid(const Pty *pty)
{
    return pty->pid;
}

void pty_signal(Pty *pty, int signal_number)
{
    if (pty_is_running(pty)) {
        kill(pty->pid, signal_number);
    }
}

void pty_stall(Pty *pty)
{
    REQUIRE(tcflow(pty->slave, TCOOFF) == 0, "cannot stall the terminal");
}

void pty_hang_up(Pty *pty)
{
    if (pty->master >= 0) {
        close(pty->master);
        close(pty->slave);
    }
    pty->master = pty->slave = -1;
}

int pty_wait(Pty *pty)
{
    for (time_t end = deadline(); pty_is_running(pty); pump(pty, 1)) {
        require(pty, time(NULL) < end, "the game does not end", "");
    }
    pump(pty, 0);
    return pty->status;
}

void pty_close(Pty *pty)
{
    if (pty->pid > 0 && pty_is_running(pty)) {
        kill(pty->pid, SIGKILL);
        waitpid(pty->pid, NULL, 0);
    }
    pty_hang_up(pty);
    Pty **link = &started;
    while (*link != pty) {
        link = &(*link)->next;
    }
    *link = pty->next;
    emulator_free(pty->emulator);
    buffer_free(&pty->output);
    buffer_free(&pty->screen);
    free(pty);
}
