#include "os/process.h"

#include <fcntl.h>
#include <poll.h>
#include <pwd.h>
#include <sched.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>
#ifdef __APPLE__
#include <sys/random.h>
#endif
#ifdef __GLIBC__
#include <malloc.h>
#include <sys/mman.h>
#endif

/* Each is opened the wrong way round, so that to use it still fails. */
bool process_reserve_standard_files(void)
{
    for (int file = STDIN_FILENO; file <= STDERR_FILENO; file++) {
        if (fcntl(file, F_GETFD) < 0 &&
            open("/dev/null", file == STDIN_FILENO ? O_WRONLY : O_RDONLY) != file) {
            return false;
        }
    }
    return true;
}

void process_survive_file_limit(void)
{
    sigaction(SIGXFSZ, &(struct sigaction){.sa_handler = SIG_IGN}, NULL);
}

void process_return_large_blocks(void)
{
#ifdef __GLIBC__
    mallopt(M_MMAP_THRESHOLD, 16 * 1024);
    mallopt(M_TOP_PAD, 8 * 1024); /* spare heap would be used first, and zeroed by hand */
#endif
}

/* An array of its own lies over the part of the stack that deeper calls have used and left. */
void process_return_free_pages(void)
{
#ifdef __GLIBC__
    malloc_trim(0);
    char stack[128 * 1024];
    size_t page = (size_t)sysconf(_SC_PAGESIZE);
    size_t skipped = page - (uintptr_t)stack % page;
    madvise(stack + skipped, (sizeof stack - skipped) / page * page, MADV_DONTNEED);
#endif
}

void process_give_way(void)
{
    sched_yield();
}

const char *process_variable(const char *name)
{
    const char *value = getenv(name);
    return value && *value ? value : NULL;
}

const char *process_user_name(void)
{
    const struct passwd *user = getpwuid(getuid());
    return user ? user->pw_name : NULL;
}

const char *process_user_home(void)
{
    const struct passwd *user = getpwuid(getuid());
    return user && *user->pw_dir ? user->pw_dir : NULL;
}

uint64_t process_entropy(void)
{
    uint64_t bits = 0;
    if (getentropy(&bits, sizeof bits) != 0) {
        perror("hexbarrow: getentropy");
        abort();
    }
    return bits;
}

bool process_has_terminal(void)
{
    return isatty(STDIN_FILENO) && isatty(STDOUT_FILENO);
}

bool process_can_print(void)
{
    struct pollfd output = {.fd = STDOUT_FILENO, .events = POLLOUT};
    return poll(&output, 1, 0) == 1 && output.revents == POLLOUT;
}
