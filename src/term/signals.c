#include "term/signals.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <sys/time.h>
#include <unistd.h>

#include "base/util.h"

enum {
    PATIENCE_MICROSECONDS = 500000, /* with a terminal that takes no output, once told to end */
};

static const struct {
    int number;
    Notice notice;
} CAUGHT[] = {
    {SIGHUP, NOTICE_END},       {SIGINT, NOTICE_END},      {SIGTERM, NOTICE_END},
    {SIGQUIT, NOTICE_END},      {SIGWINCH, NOTICE_RESIZE}, {SIGTSTP, NOTICE_SUSPEND},
    {SIGCONT, NOTICE_CONTINUE}, {SIGALRM, NOTICE_END},
};

static volatile sig_atomic_t noticed[NOTICE_COUNT];
static int wake_pipe[2] = {-1, -1};
static struct sigaction inherited[COUNT_OF(CAUGHT)];

static void set_timer(int microseconds)
{
    setitimer(ITIMER_REAL, &(struct itimerval){.it_value.tv_usec = microseconds}, NULL);
}

/* ncurses retries a blocked write for ever, which would keep a game on a dead link from ending. */
static void abandon_output(void)
{
    int nowhere = open("/dev/null", O_WRONLY);
    if (nowhere >= 0) {
        dup2(nowhere, STDOUT_FILENO);
        close(nowhere);
    }
}

static bool output_is_stuck(void)
{
    return poll(&(struct pollfd){.fd = STDOUT_FILENO, .events = POLLOUT}, 1, 0) == 0;
}

static void on_signal(int number)
{
    int saved_errno = errno;
    for (int i = 0; i < COUNT_OF(CAUGHT); i++) {
        if (CAUGHT[i].number != number) {
            continue;
        }
        noticed[CAUGHT[i].notice] = true;
        if (number == SIGALRM && output_is_stuck()) {
            abandon_output();
        } else if (CAUGHT[i].notice == NOTICE_END) {
            set_timer(PATIENCE_MICROSECONDS);
        }
    }
    while (write(wake_pipe[1], "", 1) < 0 && errno == EINTR) {
    }
    errno = saved_errno;
}

int signals_catch(void)
{
    if (pipe(wake_pipe) != 0) {
        return -1;
    }
    for (int i = 0; i < COUNT_OF(wake_pipe); i++) {
        fcntl(wake_pipe[i], F_SETFL, O_NONBLOCK);
        fcntl(wake_pipe[i], F_SETFD, FD_CLOEXEC);
    }
    sigset_t caught;
    sigemptyset(&caught);
    for (int i = 0; i < COUNT_OF(CAUGHT); i++) {
        sigaction(CAUGHT[i].number, &(struct sigaction){.sa_handler = on_signal}, &inherited[i]);
        sigaddset(&caught, CAUGHT[i].number);
    }
    sigprocmask(SIG_UNBLOCK, &caught, NULL);
    return wake_pipe[0];
}

void signals_release(void)
{
    sigaction(SIGALRM, &(struct sigaction){.sa_handler = SIG_IGN}, NULL);
    set_timer(0);
    for (int i = 0; i < COUNT_OF(CAUGHT); i++) {
        sigaction(CAUGHT[i].number, &inherited[i], NULL);
    }
    for (int i = 0; i < COUNT_OF(wake_pipe); i++) {
        close(wake_pipe[i]);
        wake_pipe[i] = -1;
    }
}

bool signals_take(Notice notice)
{
    if (!noticed[notice]) {
        return false;
    }
    noticed[notice] = false;
    return true;
}

void signals_acknowledge(void)
{
    char bytes[64];
    while (read(wake_pipe[0], bytes, sizeof bytes) > 0) {
    }
}

void signals_suspend(void)
{
    struct sigaction ours;
    sigaction(SIGTSTP, &(struct sigaction){.sa_handler = SIG_DFL}, &ours);
    kill(0, SIGTSTP);
    sigaction(SIGTSTP, &ours, NULL);
}
