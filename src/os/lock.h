/* Locks on files. The kernel keeps them, so each ends with its holder and is never stale. */
#ifndef HEXBARROW_OS_LOCK_H
#define HEXBARROW_OS_LOCK_H

#include "base/error.h"

typedef enum {
    LOCK_TAKEN,
    LOCK_HELD,       /* by another process, which the error names */
    LOCK_UNWRITABLE, /* nobody holds it, but it cannot be taken */
} LockResult;

typedef enum {
    LOCK_YIELDING,
    LOCK_EVICTING, /* a holder on this machine is told to save and exit, or else is killed */
} LockManner;

/* Locks a folder, and sets `descriptor`, which holds the lock until it is closed, or to -1. */
LockResult lock_take(const char *folder, LockManner manner, int *descriptor, Error *error);

/* Waits a few seconds at most for the lock on a whole file, open for writing. False, with errno
 * set, if it does not come. The lock ends when the process closes any descriptor of that file. */
bool lock_wait(int descriptor);
void lock_release(int descriptor);

/* A lock that only shows a file to be in use. The process may open and close the file meanwhile. */
bool lock_flag(int descriptor);
bool lock_is_flagged(int descriptor);

#endif
