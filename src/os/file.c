#include "os/file.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/text.h"

bool file_error(Error *error, const char *path)
{
    return error_at(error, path, 0, "%s", strerror(errno));
}

static FileResult open_failure(Error *error, const char *path)
{
    FileResult result = errno == ENOENT ? FILE_MISSING : FILE_FAILED;
    file_error(error, path);
    return result;
}

void path_join(char path[PATH_SIZE], const char *folder, const char *name)
{
    const char *slash = *folder && folder[strlen(folder) - 1] == '/' ? "" : "/";
    if (snprintf(path, PATH_SIZE, "%s%s%s", folder, slash, name) >= PATH_SIZE) {
        path[0] = '\0';
    }
}

bool file_read_rest(int descriptor, size_t limit, Buffer *out)
{
    char chunk[8192];
    while (out->length <= limit) {
        ssize_t count = read(descriptor, chunk, sizeof chunk);
        if (count == 0) {
            return true;
        }
        if (count > 0) {
            buffer_add(out, chunk, (size_t)count);
        } else if (errno != EINTR) {
            return false;
        }
    }
    errno = EFBIG;
    return false;
}

FileResult file_read(const char *path, size_t limit, Buffer *out, Error *error)
{
    buffer_cut(out, 0);
    buffer_add_text(out, "");
    /* Opening must not wait for a pipe's writer, but reading must wait for what it writes. */
    int descriptor = open(path, O_RDONLY | O_NONBLOCK | O_NOCTTY | O_CLOEXEC);
    if (descriptor < 0) {
        return open_failure(error, path);
    }
    bool done = fcntl(descriptor, F_SETFL, 0) == 0 && file_read_rest(descriptor, limit, out);
    if (!done && errno == EFBIG) {
        error_at(error, path, 0, "the file is larger than the limit of %zu bytes", limit);
    } else if (!done) {
        file_error(error, path);
    }
    close(descriptor);
    return done ? FILE_READ : FILE_FAILED;
}

size_t file_write(int descriptor, const void *bytes, size_t length)
{
    size_t written = 0;
    while (written < length) {
        ssize_t count = write(descriptor, (const char *)bytes + written, length - written);
        if (count > 0) {
            written += (size_t)count;
        } else if (count == 0 || errno != EINTR) {
            break;
        }
    }
    return written;
}

/* Some file systems have no such thing as a sync, of a folder above all. */
bool file_sync(int descriptor)
{
    return fsync(descriptor) == 0 || errno == EINVAL;
}

bool folder_sync(const char *path, Error *error)
{
    int descriptor = open(path, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (descriptor < 0) {
        return file_error(error, path);
    }
    bool done = file_sync(descriptor) || file_error(error, path);
    close(descriptor);
    return done;
}

const char *path_split(const char *path, char folder[PATH_SIZE])
{
    const char *slash = strrchr(path, '/');
    if (!slash) {
        text_copy(folder, PATH_SIZE, ".");
        return path;
    }
    snprintf(folder, PATH_SIZE, "%.*s", int_max((int)(slash - path), 1), path);
    return slash + 1;
}

static bool make_one_folder(const char *path)
{
    struct stat status;
    if (mkdir(path, 0777) == 0) {
        return true;
    }
    int cause = errno == EEXIST ? ENOTDIR : errno;
    bool exists = stat(path, &status) == 0 && S_ISDIR(status.st_mode);
    errno = cause;
    return exists;
}

bool folder_make(const char *path, Error *error)
{
    if (make_one_folder(path)) {
        return true;
    }
    char part[PATH_SIZE];
    text_copy(part, sizeof part, path);
    for (char *slash = strchr(part, '/'); slash; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        if (slash > part && !make_one_folder(part)) {
            return file_error(error, part);
        }
        *slash = '/';
    }
    return make_one_folder(path) || file_error(error, path);
}

/* A file's draft always has the same name, so that kills leave no litter. The lock keeps two
 * writers apart; the one that waited may find that its draft has been renamed into place. */
static int open_draft(const char *draft, mode_t mode)
{
    int descriptor = open(draft, O_WRONLY | O_CREAT | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC, mode);
    if (descriptor < 0) {
        return -1;
    }
    struct stat opened, named;
    bool busy = flock(descriptor, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK;
    if (busy || fstat(descriptor, &opened) != 0 || stat(draft, &named) != 0 ||
        opened.st_ino != named.st_ino || (opened.st_size > 0 && ftruncate(descriptor, 0) != 0)) {
        close(descriptor);
        errno = EBUSY;
        return -1;
    }
    return descriptor;
}

/* Refuses a read-only file, which a rename would replace regardless. */
static bool take_permissions(int descriptor, const char *path)
{
    struct stat old;
    if (stat(path, &old) != 0) {
        return true;
    }
    if (!S_ISREG(old.st_mode)) {
        errno = S_ISDIR(old.st_mode) ? EISDIR : EINVAL;
        return false;
    }
    fchmod(descriptor, old.st_mode & 0777); /* not every file system has permissions */
    return access(path, W_OK) == 0;
}

bool file_replace(const char *path, const void *bytes, size_t length, unsigned flags, Error *error)
{
    char resolved[PATH_SIZE], folder[PATH_SIZE], draft_name[PATH_SIZE], draft[PATH_SIZE];
    char *real = realpath(path, NULL);
    text_copy(resolved, sizeof resolved, real ? real : path);
    free(real);
    text_format(draft_name, sizeof draft_name, ".%s.new", path_split(resolved, folder));
    path_join(draft, folder, draft_name);
    if (!folder_make(folder, error)) {
        return false;
    }
    int descriptor = open_draft(draft, flags & FILE_PRIVATE ? 0600 : 0666);
    if (descriptor < 0) {
        return file_error(error, path);
    }
    bool durable = flags & FILE_DURABLE;
    bool done = take_permissions(descriptor, resolved) &&
                file_write(descriptor, bytes, length) == length &&
                (!durable || file_sync(descriptor)) && rename(draft, resolved) == 0;
    if (!done) {
        file_error(error, path);
        unlink(draft);
    }
    close(descriptor);
    return done && (!durable || folder_sync(folder, error));
}

static int compare_names(const void *a, const void *b)
{
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

FileResult folder_list(const char *path, Listing *listing, Error *error)
{
    *listing = (Listing){0};
    DIR *folder = opendir(path);
    if (!folder) {
        return open_failure(error, path);
    }
    size_t count = 0;
    for (const struct dirent *entry = readdir(folder); entry; entry = readdir(folder)) {
        if (entry->d_name[0] != '.') {
            listing->names = memory_resize(listing->names, count + 1, sizeof *listing->names);
            listing->names[count++] =
                arena_text(&listing->arena, entry->d_name, strlen(entry->d_name));
        }
    }
    closedir(folder);
    if (count > 0) {
        qsort(listing->names, count, sizeof *listing->names, compare_names);
    }
    listing->count = (int)count;
    return FILE_READ;
}

void listing_free(Listing *listing)
{
    free(listing->names);
    arena_free(&listing->arena);
    *listing = (Listing){0};
}

void folder_prune(const char *path, const char *prefix, Quota quota, const char *spared)
{
    Listing listing;
    Error ignored;
    folder_list(path, &listing, &ignored);
    Quota used = {0};
    for (int i = listing.count - 1; i >= 0; i--) {
        char file[PATH_SIZE];
        struct stat status;
        path_join(file, path, listing.names[i]);
        if (strncmp(listing.names[i], prefix, strlen(prefix)) != 0 || lstat(file, &status) != 0) {
            continue;
        }
        used.files++;
        used.bytes += status.st_size;
        bool over = (quota.files > 0 && used.files > quota.files) ||
                    (quota.bytes > 0 && used.bytes > quota.bytes);
        if (over && strcmp(file, spared) != 0) {
            unlink(file);
        }
    }
    listing_free(&listing);
}
