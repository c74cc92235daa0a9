#include "app/server/write_once.h"

#include <errno.h>
#include <inttypes.h>
#include <string.h>
#include <unistd.h>

#include "app/seed.h"
#include "base/text.h"

FileResult write_once_read(const char *path, char line[PACT_SIZE], Error *error)
{
    Buffer text = {0};
    FileResult result = file_read(path, PACT_SIZE - 1, &text, error);
    text_copy(line, PACT_SIZE, buffer_text(&text));
    line[strcspn(line, "\r\n")] = '\0';
    buffer_free(&text);
    return result;
}

/* A link appears whole, as a renamed file does, but never takes the place of another. */
static bool publish(const char *path, const char *offer, Error *error)
{
    char draft[PATH_SIZE + 32];
    char text[PACT_SIZE];
    text_format(draft, sizeof draft, "%s.%" PRIx64, path, seed_random());
    text_format(text, sizeof text, "%s\n", offer);
    if (!file_replace(draft, text, strlen(text), FILE_DURABLE, error)) {
        return false;
    }
    bool stands = link(draft, path) == 0 || errno == EEXIST || file_error(error, path);
    unlink(draft);
    char folder[PATH_SIZE];
    path_split(path, folder);
    return stands && folder_sync(folder, error);
}

bool write_once_make(const char *path, const char *offer, char line[PACT_SIZE], Error *error)
{
    FileResult result = write_once_read(path, line, error);
    if (result == FILE_MISSING && publish(path, offer, error)) {
        result = write_once_read(path, line, error);
    }
    return result == FILE_READ;
}
