#include "os/file.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/text.h"
#include "os/process.h"

bool file_error(Error *error, const char *path)
{
    int cause = errno;
    error_at(error, path, 0, "%s", strerror(cause));
    errno = cause;
    return false;
}

static FileResult open_failure(Error *error, const char *path)
{
    file_error(error, path);
    return errno == ENOENT ? FILE_MISSING : FILE_FAILED;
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

/* On macOS, fsync leaves the bytes in the drive's cache. Some file systems have no such thing as a
 * sync, of a folder above all. */
bool file_sync(int descriptor)
{
#ifdef __APPLE__
    if (fcntl(descriptor, F_FULLFSYNC) == 0) {
        return true;
    }
#endif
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

static bool make_one_folder(const char *path, mode_t mode)
{
    struct stat status;
    if (mkdir(path, mode) == 0) {
        return true;
    }
    int cause = errno == EEXIST ? ENOTDIR : errno;
    bool exists = stat(path, &status) == 0 && S_ISDIR(status.st_mode);
    errno = cause;
    return exists;
}

static bool make_folders(const char *path, mode_t mode, Error *error)
{
    if (make_one_folder(path, mode)) {
        return true;
    }
    char part[PATH_SIZE];
    text_copy(part, sizeof part, path);
    for (char *slash = strchr(part, '/'); slash; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        if (slash > part && !make_one_folder(part, mode)) {
            return file_error(error, part);
        }
        *slash = '/';
    }
    return make_one_folder(path, mode) || file_error(error, path);
}

bool folder_make(const char *path, Error *error)
{
    return make_folders(path, 0700, error);
}

/* Gives what has just been made the group of its folder and, within `mask`, the permissions,
 * whatever the umask is. Not every file system has either, so it is only tried. */
static void inherit(int descriptor, const char *path, mode_t mask)
{
    char folder[PATH_SIZE];
    struct stat above;
    path_split(path, folder);
    if (stat(folder, &above) == 0) {
        bool in_group = fchown(descriptor, (uid_t)-1, above.st_gid) == 0;
        mode_t others = above.st_mode & 07;
        mode_t mode =
            (mode_t)(in_group ? above.st_mode : (above.st_mode & ~(mode_t)070) | others << 3);
        fchmod(descriptor, mode & mask);
    }
}

void file_share(int descriptor, const char *path)
{
    inherit(descriptor, path, 0644);
}

bool folder_claim(const char *path)
{
    if (mkdir(path, 0700) != 0) {
        return false;
    }
    int made = open(path, O_RDONLY | O_NOFOLLOW | O_CLOEXEC);
    inherit(made, path, 03777);
    file_close(made);
    return true;
}

bool folder_share(const char *shared, const char *name, char path[PATH_SIZE], Error *error)
{
    path_join(path, shared, name);
    return make_folders(shared, 0777, error) && (folder_claim(path) || folder_make(path, error));
}

int file_open_to_read(const char *path, Error *error)
{
    struct stat status;
    int descriptor = open(path, O_RDONLY | O_NONBLOCK | O_NOCTTY | O_CLOEXEC);
    if (descriptor < 0) {
        file_error(error, path);
    } else if (fstat(descriptor, &status) != 0 || !S_ISREG(status.st_mode)) {
        error_at(error, path, 0, "not a plain file");
        close(descriptor);
        errno = EINVAL;
        return -1;
    }
    return descriptor;
}

/* In a folder like /tmp, Linux refuses O_CREAT on another user's file even if it is writable. */
int file_open_to_append(const char *path, unsigned flags, Error *error)
{
    const int how = O_RDWR | O_APPEND | O_NONBLOCK | O_NOCTTY | O_CLOEXEC |
                    (flags & FILE_SHARED ? O_NOFOLLOW : 0);
    int descriptor = open(path, how);
    if (descriptor < 0 && errno == ENOENT) {
        descriptor = open(path, how | O_CREAT, 0666);
        if (descriptor >= 0 && (flags & (FILE_SHARED | FILE_COMMON))) {
            inherit(descriptor, path, flags & FILE_COMMON ? 0666 : 0644);
        }
    }
    if (descriptor < 0) {
        file_error(error, path);
    }
    return descriptor;
}

bool file_is_at(int descriptor, const char *path)
{
    struct stat opened, named;
    return fstat(descriptor, &opened) == 0 && stat(path, &named) == 0 &&
           opened.st_dev == named.st_dev && opened.st_ino == named.st_ino;
}

/* A file's draft always has the same name, so that kills leave no litter. The lock keeps two
 * writers apart; the one that waited may find that its draft has been renamed into place. */
static int open_draft(const char *draft, mode_t mode)
{
    int descriptor = open(draft, O_WRONLY | O_CREAT | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC, mode);
    if (descriptor < 0) {
        return -1;
    }
    struct stat opened;
    bool busy = flock(descriptor, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK;
    if (busy || !file_is_at(descriptor, draft) || fstat(descriptor, &opened) != 0 ||
        (opened.st_size > 0 && ftruncate(descriptor, 0) != 0)) {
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
    path_split(path, folder);
    if (!folder_make(folder, error)) {
        return false;
    }
    text_copy(resolved, sizeof resolved, path);
    if (!(flags & FILE_SHARED)) {
        path_follow_links(resolved);
    }
    text_format(draft_name, sizeof draft_name, ".%s.new", path_split(resolved, folder));
    path_join(draft, folder, draft_name);
    int descriptor = open_draft(draft, flags & FILE_PRIVATE ? 0600 : 0666);
    if (descriptor < 0) {
        return file_error(error, path);
    }
    if (flags & FILE_SHARED) {
        file_share(descriptor, draft);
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

/* The file first appears by a rename all the same, or a kill could leave an empty one, which would
 * pass for damage. So could one that is half written when the disk fills, and that is removed. */
bool file_overwrite(const char *path, int *descriptor, const void *bytes, size_t length,
                    Error *error)
{
    if (*descriptor < 0) {
        *descriptor = open(path, O_WRONLY | O_NONBLOCK | O_CLOEXEC);
    }
    if (*descriptor < 0) {
        return file_replace(path, bytes, length, FILE_PRIVATE, error);
    }
    size_t written =
        lseek(*descriptor, 0, SEEK_SET) == 0 ? file_write(*descriptor, bytes, length) : 0;
    if (written < length) {
        file_error(error, path);
        if (written > 0) {
            unlink(path);
        }
        close(*descriptor);
        *descriptor = -1;
    }
    return written == length;
}

/* It is cut after the write, since ext4 sends a file that was emptied to the disk at once. */
bool file_rewrite(const char *path, const void *bytes, size_t length, Error *error)
{
    int descriptor = open(path, O_WRONLY | O_NONBLOCK | O_CLOEXEC);
    if (descriptor < 0) {
        return file_replace(path, bytes, length, 0, error);
    }
    bool done = (file_write(descriptor, bytes, length) == length &&
                 ftruncate(descriptor, (off_t)length) == 0) ||
                file_error(error, path);
    close(descriptor);
    return done;
}

/* A link appears whole, as a renamed file does, but never takes the place of another. */
static bool create_whole(const char *path, const Buffer *text, Error *error)
{
    char draft[PATH_SIZE + 32], folder[PATH_SIZE];
    text_format(draft, sizeof draft, "%s.%" PRIx64, path, process_entropy());
    if (!file_replace(draft, text->bytes, text->length, FILE_DURABLE | FILE_SHARED, error)) {
        return false;
    }
    bool stands = link(draft, path) == 0 || errno == EEXIST || file_error(error, path);
    unlink(draft);
    path_split(path, folder);
    return stands && folder_sync(folder, error);
}

FileResult file_agree(const char *path, const char *offer, char *line, size_t size, Error *error)
{
    Buffer text = {0};
    bool stands = true;
    if (offer && file_size(path) < 0) {
        buffer_printf(&text, "%s\n", offer);
        stands = create_whole(path, &text, error);
    }
    FileResult result = stands ? file_read(path, size - 1, &text, error) : FILE_FAILED;
    text_copy(line, size, buffer_text(&text));
    line[strcspn(line, "\r\n")] = '\0';
    buffer_free(&text);
    return result;
}

void file_mirror(const char *path, const char *copy)
{
    Error ignored;
    int from = file_open_to_read(path, &ignored);
    int to = from < 0 ? -1 : file_open_to_append(copy, FILE_SHARED, &ignored);
    if (to >= 0 && lseek(from, lseek(to, 0, SEEK_END), SEEK_SET) >= 0) {
        char chunk[8192];
        ssize_t count;
        do {
            count = read(from, chunk, sizeof chunk);
        } while (count > 0 && file_write(to, chunk, (size_t)count) == (size_t)count);
    }
    file_close(from);
    file_close(to);
}

void file_close(int descriptor)
{
    if (descriptor >= 0) {
        close(descriptor);
    }
}

bool file_move(const char *from, const char *to, Error *error)
{
    return rename(from, to) == 0 || errno == ENOENT || file_error(error, from);
}

bool file_remove(const char *path, Error *error)
{
    return unlink(path) == 0 || errno == ENOENT || file_error(error, path);
}

int64_t file_size(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 ? status.st_size : -1;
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
            listing->names[count++] = arena_copy(&listing->arena, entry->d_name);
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
