/* The lock on a player's save. The kernel keeps it, so it ends with its holder and is never stale.
 */
#ifndef HEXBARROW_OS_LOCK_H
#define HEXBARROW_OS_LOCK_H

#include "base/error.h"

typedef enum {
    EVICT_ASK,   /* have it save and exit, waking it if it is stopped */
    EVICT_FORCE, /* it did not, in time: kill it, which loses only the key in flight */
} Eviction;

/* Signals the holder, a process of this machine. `pid` is positive. */
typedef void LockEvict(long pid, Eviction how);

typedef enum {
    LOCK_TAKEN,
    LOCK_HELD,       /* by another process, which the error names */
    LOCK_UNWRITABLE, /* nobody holds it, but it cannot be taken */
} LockResult;

/* Sets `descriptor`, which holds the lock until it is closed, or to -1. `evict` may be NULL. */
LockResult lock_take(const char *folder, LockEvict *evict, int *descriptor, Error *error);

/* Waits a few seconds at most for the lock on a whole file, open for writing. False, with errno
 * set, if it does not come. The lock ends when the process closes any descriptor of that file. */
bool lock_wait(int descriptor);
void lock_release(int descriptor);

#endif
