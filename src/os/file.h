/* Files and folders. Errors read "path: cause". */
#ifndef HEXBARROW_OS_FILE_H
#define HEXBARROW_OS_FILE_H

#include <stdint.h>

#include "base/buffer.h"
#include "base/error.h"
#include "base/memory.h"
#include "os/path.h"

typedef enum {
    FILE_READ,
    FILE_MISSING,
    FILE_FAILED,
} FileResult;

/* Replaces `out` by all that a file or pipe holds, and fails as soon as that is more than `limit`
 * bytes. A named pipe that nobody writes to is empty. `error` is set for a missing file too. */
FileResult file_read(const char *path, size_t limit, Buffer *out, Error *error);

typedef enum {
    FILE_DURABLE = 1 << 0, /* it has reached the disk when the call returns */
    FILE_PRIVATE = 1 << 1, /* only its owner may read it, if it is new */
    FILE_SHARED =
        1 << 2, /* if it is new, whoever may read its folder may read it. Links are not followed */
    FILE_COMMON = 1 << 3, /* if it is new, whoever may write in its folder may append to it */
} FileFlag;

/* Replaces a file, or what it is a link to, so that it is at every instant wholly old or wholly
 * new. It keeps its permissions. A missing folder is made. `flags` are FileFlags. */
bool file_replace(const char *path, const void *bytes, size_t length, unsigned flags, Error *error);

/* Writes over the start of a private file in place, which is far cheaper than replacing it. It is
 * left open as `*descriptor`, which is -1 at first, and which the caller closes. */
bool file_overwrite(const char *path, int *descriptor, const void *bytes, size_t length,
                    Error *error);

/* As file_replace(), but in place if the file is there: cheaper, and a kill may leave it mixed. */
bool file_rewrite(const char *path, const void *bytes, size_t length, Error *error);

/* A shared file of one line that many processes may race to write. The first one's `offer` stands,
 * and all get that as `line`, without its ending. With no offer, it is only read. */
FileResult file_agree(const char *path, const char *offer, char *line, size_t size, Error *error);

/* Appends to a shared copy of a file what it lacks, so the next call makes up for a failure. */
void file_mirror(const char *path, const char *copy);

/* Neither fails if there is no such file. */
bool file_move(const char *from, const char *to, Error *error);
bool file_remove(const char *path, Error *error);

/* -1 if there is no such file. */
int64_t file_size(const char *path);

/* Makes a folder and those above it, for their owner alone. One that exists is no error. */
bool folder_make(const char *path, Error *error);

/* Makes a folder in `shared`, open to the same users as that is, and writes its path. */
bool folder_share(const char *shared, const char *name, char path[PATH_SIZE], Error *error);

/* The same for a folder that must be new. False, with errno set, if this call did not make it. */
bool folder_claim(const char *path);

/* The names in a folder, in byte order, without those that start with a dot. */
typedef struct {
    int count;
    const char **names;
    Arena arena;
} Listing;

/* Free the listing whatever the result. */
FileResult folder_list(const char *path, Listing *listing, Error *error);
void listing_free(Listing *listing);

/* The rest works on descriptors, for files that stay open. */

/* Each returns -1 on failure, with errno kept. The first opens only a plain file. */
int file_open_to_read(const char *path, Error *error);
int file_open_to_append(const char *path, unsigned flags, Error *error);

/* Makes a new file FILE_SHARED. */
void file_share(int descriptor, const char *path);

/* Whether `path` still names the file. */
bool file_is_at(int descriptor, const char *path);

/* It may be -1. */
void file_close(int descriptor);

/* Words errno as the error of `path`, and returns false. */
bool file_error(Error *error, const char *path);

/* Appends up to the end of the file. False, with errno set, on failure or past `limit` bytes. */
bool file_read_rest(int descriptor, size_t limit, Buffer *out);

/* Returns how much was written: if that is less than `length`, errno says why. */
size_t file_write(int descriptor, const void *bytes, size_t length);

/* Wait until a file's contents, or the names in a folder, have reached the disk. */
bool file_sync(int descriptor);
bool folder_sync(const char *path, Error *error);

#endif
