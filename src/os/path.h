/* The names of files. */
#ifndef HEXBARROW_OS_PATH_H
#define HEXBARROW_OS_PATH_H

enum {
    PATH_SIZE = 4096
};

/* Writes "folder/name". A result that does not fit is a path that no file can have. */
void path_join(char path[PATH_SIZE], const char *folder, const char *name);

/* Writes the folder that `path` is in, and returns the name that it has there. */
const char *path_split(const char *path, char folder[PATH_SIZE]);

/* The same path from the root. */
void path_absolute(const char *path, char absolute[PATH_SIZE]);

/* Replaces a link by what it leads to. Unlike realpath, that need not be there yet. */
void path_follow_links(char resolved[PATH_SIZE]);

#endif
