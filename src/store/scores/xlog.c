#include "store/scores/xlog.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "os/file.h"
#include "store/runinfo.h"

enum {
    CHUNK_SIZE = 1 << 16,
    DIGITS_MAX = 18,
};

typedef enum {
    KEY_FORMAT,
    KEY_NAME,
    KEY_POINTS,
    KEY_RESULT,
    KEY_KIT,
    KEY_TURNS,
    KEY_MODE,
    KEY_STARTTIME,
    KEY_RANK,
    KEY_SHORT,
    KEY_RETRY,
    KEY_COUNT,
} XlogKey;

/* In the order in which they are written, though any order is read. */
static const char *const KEYS[KEY_COUNT] = {
    "format=", "name=",      "points=", "result=", "kit=",   "turns=",
    "mode=",   "starttime=", "rank=",   "short=",  "retry=",
};

/* What follows the key, or NULL if the cell has another. */
static const char *value_after(const char *cell, const char *key)
{
    for (; *key; key++, cell++) {
        if (*cell != *key) {
            return NULL;
        }
    }
    return cell;
}

/* Ends each cell in place, until every key has been found. A missing one is "". */
static void find_values(char *line, char *end, const char *values[KEY_COUNT])
{
    unsigned missing = (1U << KEY_COUNT) - 1;
    for (int key = 0; key < KEY_COUNT; key++) {
        values[key] = "";
    }
    for (char *cell = line; missing && cell < end;) {
        for (unsigned left = missing; left; left &= left - 1) {
            int key = __builtin_ctz(left);
            const char *value = value_after(cell, KEYS[key]);
            if (value) {
                values[key] = value;
                missing &= ~(1U << key);
                break;
            }
        }
        char *tab = memchr(cell, '\t', (size_t)(end - cell));
        cell = tab ? tab : end;
        *cell++ = '\0';
    }
}

/* -1 if it is no number. */
static int64_t number_in(const char *text)
{
    int64_t number = 0;
    for (int i = 0; text[i]; i++) {
        if (text[i] < '0' || text[i] > '9' || i == DIGITS_MAX) {
            return -1;
        }
        number = number * 10 + (text[i] - '0');
    }
    return number;
}

/* It is written last, and so is looked for there first. */
static bool find_id(const char *text, const char *end, char id[RUN_ID_SIZE])
{
    const int room = RUN_ID_LENGTH + (int)strlen("\tid=");
    const char *found = end - text > room ? value_after(end - room, "\tid=") : NULL;
    for (const char *cell = text; !found && cell; cell = strchr(cell, '\t')) {
        cell += *cell == '\t';
        found = value_after(cell, "id=");
    }
    if (!found || end - found < RUN_ID_LENGTH ||
        (found[RUN_ID_LENGTH] && found[RUN_ID_LENGTH] != '\t')) {
        return false;
    }
    memcpy(id, found, RUN_ID_LENGTH);
    return runinfo_is_id(id);
}

static void glance_at(char *text, XlogLine *line)
{
    char *end = text + line->length;
    const char *values[KEY_COUNT];
    *end = '\0';
    if (line->length >= XLOG_LINE_MAX || !find_id(text, end, line->id)) {
        return;
    }
    find_values(text, end, values);
    line->name = values[KEY_NAME];
    line->kit = values[KEY_KIT];
    line->format = number_in(values[KEY_FORMAT]);
    line->points = number_in(values[KEY_POINTS]);
    line->turns = number_in(values[KEY_TURNS]);
    line->started = number_in(values[KEY_STARTTIME]);
    line->rank = number_in(values[KEY_RANK]);
    line->won = strcmp(values[KEY_RESULT], "won") == 0;
    line->gave_up = strcmp(values[KEY_RESULT], "gave_up") == 0;
    line->daily = strcmp(values[KEY_MODE], "daily") == 0;
    line->is_short = *values[KEY_SHORT] == '1';
    line->ranked = line->format > 1 && *values[KEY_RETRY] != '1';
    line->whole = (line->won || line->gave_up || strcmp(values[KEY_RESULT], "died") == 0) &&
                  (line->format | line->points | line->turns | line->started | line->rank) >= 0;
}

/* Returns how much of the text it has used. With `all`, what follows the last line's end counts as
 * a line too. There is room for a terminator after the text. */
static size_t visit_lines(char *text, size_t length, bool all, int64_t offset, XlogVisit *visit,
                          void *context)
{
    size_t start = 0;
    while (start < length) {
        const char *newline = memchr(text + start, '\n', length - start);
        if (!newline && !all) {
            break;
        }
        size_t end = newline ? (size_t)(newline - text) : length;
        XlogLine line = {.offset = offset + (int64_t)start, .length = (int)(end - start)};
        line.length -= line.length > 0 && text[end - 1] == '\r';
        if (line.length > 0) {
            glance_at(text + start, &line);
            visit(context, &line);
        }
        start = end + (newline != NULL);
    }
    return start;
}

bool xlog_scan(const char *path, XlogVisit *visit, void *context, Error *error)
{
    int descriptor = file_open_to_read(path, error);
    if (descriptor < 0) {
        return errno == ENOENT;
    }
    char *chunk = memory_new(CHUNK_SIZE + 1, 1);
    ssize_t count = 0;
    for (int64_t offset = 0; (count = pread(descriptor, chunk, CHUNK_SIZE, offset)) > 0;) {
        bool all = count < CHUNK_SIZE || !memchr(chunk, '\n', CHUNK_SIZE);
        offset += (int64_t)visit_lines(chunk, (size_t)count, all, offset, visit, context);
    }
    bool good = count == 0 || file_error(error, path);
    free(chunk);
    close(descriptor);
    return good;
}
