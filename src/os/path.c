#include "os/path.h"

#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "base/text.h"

enum {
    LINKS_MAX = 40
};

void path_join(char path[PATH_SIZE], const char *folder, const char *name)
{
    const char *slash = *folder && folder[strlen(folder) - 1] == '/' ? "" : "/";
    if (snprintf(path, PATH_SIZE, "%s%s%s", folder, slash, name) >= PATH_SIZE) {
        path[0] = '\0';
    }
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

void path_absolute(const char *path, char absolute[PATH_SIZE])
{
    char here[PATH_SIZE];
    if (path[0] != '/' && getcwd(here, sizeof here)) {
        path_join(absolute, here, path);
    } else {
        text_copy(absolute, PATH_SIZE, path);
    }
}

void path_follow_links(char resolved[PATH_SIZE])
{
    char target[PATH_SIZE], folder[PATH_SIZE];
    for (int i = 0; i < LINKS_MAX; i++) {
        ssize_t length = readlink(resolved, target, sizeof target - 1);
        if (length < 0) {
            return;
        }
        target[length] = '\0';
        path_split(resolved, folder);
        path_join(resolved, *target == '/' ? "/" : folder, target + (*target == '/'));
    }
    resolved[0] = '\0'; /* they go round in a circle */
}
