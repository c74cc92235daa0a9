#include "os/lock.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <string.h>
#include <sys/file.h>
#include <unistd.h>

#include "os/clock.h"
#include "os/file.h"

enum {
    POLL_MS = 5,
    PATIENCE_MS = 3000,
    HOST_SIZE = 256,
};

static const struct flock WHOLE_FILE = {.l_type = F_WRLCK, .l_whence = SEEK_SET};

static bool try_lock(int descriptor)
{
    struct flock lock = WHOLE_FILE;
    return fcntl(descriptor, F_SETLK, &lock) == 0;
}

static bool is_contended(void)
{
    return errno == EAGAIN || errno == EACCES;
}

bool lock_wait(int descriptor)
{
    for (int waited = 0; !try_lock(descriptor); waited += POLL_MS) {
        if (!is_contended() || waited >= PATIENCE_MS) {
            return false;
        }
        clock_sleep(POLL_MS);
    }
    return true;
}

void lock_release(int descriptor)
{
    fcntl(descriptor, F_SETLK, &(struct flock){.l_type = F_UNLCK, .l_whence = SEEK_SET});
}

bool lock_flag(int descriptor)
{
    return flock(descriptor, LOCK_EX | LOCK_NB) == 0;
}

bool lock_is_flagged(int descriptor)
{
    return flock(descriptor, LOCK_SH | LOCK_NB) != 0;
}

/* The file holds the name of the holder's machine, since a folder may be shared between several
 * and a process number means something on only one. */
static void name_this_host(char host[HOST_SIZE])
{
    memset(host, 0, HOST_SIZE);
    gethostname(host, HOST_SIZE - 1);
}

typedef struct {
    bool exists;
    pid_t pid; /* 0 if it is on another machine, or in another container */
} Holder;

static Holder find_holder(int descriptor)
{
    struct flock lock = WHOLE_FILE;
    if (fcntl(descriptor, F_GETLK, &lock) != 0 || lock.l_type == F_UNLCK) {
        return (Holder){0};
    }
    char here[HOST_SIZE], there[HOST_SIZE] = "";
    name_this_host(here);
    bool local = pread(descriptor, there, sizeof there - 1, 0) <= 0 || strcmp(here, there) == 0;
    return (Holder){true, local && lock.l_pid > 0 ? lock.l_pid : 0};
}

/* Each holder gets its own time to leave: a third process may win the lock meanwhile. */
static bool evict(int descriptor)
{
    pid_t asked = 0;
    int asked_at = 0;
    for (int waited = 0; waited < 3 * PATIENCE_MS; waited += POLL_MS) {
        if (try_lock(descriptor)) {
            return true;
        }
        pid_t pid = find_holder(descriptor).pid;
        if (pid > 0 && pid != asked) {
            kill(pid, SIGTERM);
            kill(pid, SIGCONT);
            asked = pid;
            asked_at = waited;
        } else if (pid > 0 && waited - asked_at == PATIENCE_MS / 2) {
            kill(pid, SIGKILL); /* which loses only the key in flight */
        }
        clock_sleep(POLL_MS);
    }
    return false;
}

static LockResult refuse(Holder holder, Error *error)
{
    if (holder.pid > 0) {
        error_set(error, "this run is open in process %ld; use --take-over to go on here instead",
                  (long)holder.pid);
    } else {
        error_set(error, "this run is open on another machine, which --take-over cannot reach");
    }
    return LOCK_HELD;
}

static LockResult look_without_taking(const char *path, Error *error)
{
    int descriptor = open(path, O_RDONLY | O_NONBLOCK | O_CLOEXEC);
    if (descriptor < 0) {
        return LOCK_UNWRITABLE;
    }
    Holder holder = find_holder(descriptor);
    close(descriptor);
    return holder.exists ? refuse(holder, error) : LOCK_UNWRITABLE;
}

static LockResult contend(int descriptor, const char *path, bool evicting, Error *error)
{
    if (try_lock(descriptor)) {
        return LOCK_TAKEN;
    }
    if (!is_contended()) {
        file_error(error, path);
        return LOCK_UNWRITABLE;
    }
    Holder holder = find_holder(descriptor);
    if (holder.exists && !evicting) {
        return refuse(holder, error);
    }
    if (evicting ? evict(descriptor) : lock_wait(descriptor)) {
        return LOCK_TAKEN;
    }
    error_set(error, "this run is open in a process that --take-over could not end");
    return LOCK_HELD;
}

/* The file is never removed: two processes could then each lock a file of that name. */
LockResult lock_take(const char *folder, LockManner manner, int *descriptor, Error *error)
{
    char path[PATH_SIZE];
    path_join(path, folder, "lock");
    *descriptor = -1;
    if (!folder_make(folder, error)) {
        return LOCK_UNWRITABLE;
    }
    int opened = open(path, O_RDWR | O_CREAT | O_NONBLOCK | O_CLOEXEC, 0666);
    if (opened < 0) {
        file_error(error, path);
        return look_without_taking(path, error);
    }
    LockResult result = contend(opened, path, manner == LOCK_EVICTING, error);
    if (result == LOCK_TAKEN) {
        char host[HOST_SIZE];
        name_this_host(host);
        file_write(opened, host, strlen(host) + 1);
        *descriptor = opened;
    } else {
        close(opened);
    }
    return result;
}
