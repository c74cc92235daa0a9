#include "format/lines.h"

#include <string.h>

#include "base/text.h"

#define UTF8_BOM "\xEF\xBB\xBF"
#define NO_BREAK_SPACE "\xC2\xA0"
#define SUBSTITUTE '\x1A' /* stands for a NUL, so that lines_check() finds it */

static bool starts_with(Source source, const char *prefix)
{
    size_t length = strlen(prefix);
    return source.length >= length && memcmp(source.bytes, prefix, length) == 0;
}

void lines_open(LineReader *reader, Source source)
{
    reader->source = source;
    reader->offset = 0;
    reader->number = 0;
    reader->text[0] = '\0';
}

/* What makes the whole file unreadable. */
static bool check_file(Source source, Error *error)
{
    if (source.length > SOURCE_MAX_BYTES) {
        return error_at(error, source.name, 0, "the file is larger than the limit of %d bytes",
                        SOURCE_MAX_BYTES);
    }
    if (starts_with(source, "\xFF\xFE") || starts_with(source, "\xFE\xFF")) {
        return error_at(error, source.name, 1, "the file is UTF-16; save it as UTF-8");
    }
    return true;
}

/* Moves past the next line and its ending, and returns its length. */
static size_t pass_line(LineReader *reader)
{
    const char *start = reader->source.bytes + reader->offset;
    size_t left = reader->source.length - reader->offset;
    size_t most = left > LINE_MAX_BYTES ? LINE_MAX_BYTES : left;
    const char *feed = memchr(start, '\n', most);
    const char *end = memchr(start, '\r', feed ? (size_t)(feed - start) : most);
    size_t length = end ? (size_t)(end - start) : feed ? (size_t)(feed - start) : most;
    while (length < left && start[length] != '\n' && start[length] != '\r') {
        length++;
    }
    bool crlf = length + 1 < left && start[length] == '\r' && start[length + 1] == '\n';
    reader->offset += length + (length < left) + crlf;
    reader->number++;
    return length;
}

static void keep_line(const char *line, size_t length, char *out)
{
    if (length > 0 && line[0] != ' ' && line[length - 1] != ' ' && text_is_plain(line, length)) {
        memcpy(out, line, length);
        out[length] = '\0';
        return;
    }
    size_t kept = 0;
    size_t solid = 0; /* where the trailing blanks start */
    /* Files that were joined together have a BOM at the start of each. */
    for (size_t i = starts_with((Source){"", line, length}, UTF8_BOM) ? 3 : 0; i < length; i++) {
        if (line[i] > ' ' && line[i] <= '~') {
            out[kept++] = line[i];
            solid = kept;
            continue;
        }
        bool no_break = i + 1 < length && memcmp(line + i, NO_BREAK_SPACE, 2) == 0;
        if (line[i] == ' ' || line[i] == '\t' || no_break) {
            out[kept] = ' ';
            kept += kept > 0;
            i += no_break;
        } else {
            out[kept++] = (char)(line[i] ? line[i] : SUBSTITUTE);
            solid = kept;
        }
    }
    out[solid] = '\0';
}

LineResult lines_next(LineReader *reader, Error *error)
{
    if (reader->offset >= reader->source.length) {
        return LINE_END;
    }
    if (reader->number == 0 && !check_file(reader->source, error)) {
        reader->offset = reader->source.length;
        return LINE_BAD;
    }
    const char *line = reader->source.bytes + reader->offset;
    size_t length = pass_line(reader);
    if (length > LINE_MAX_BYTES) {
        error_at(error, reader->source.name, reader->number,
                 "the line is longer than the limit of %d bytes", LINE_MAX_BYTES);
        return LINE_BAD;
    }
    keep_line(line, length, reader->text);
    return LINE_READ;
}

bool lines_check(const char *text, const char *what, Error *error)
{
    if (text_is_plain(text, strlen(text))) {
        return true;
    }
    for (size_t size = 1; *text; text += size) {
        uint32_t character = 0;
        size = utf8_decode(text, strnlen(text, UTF8_MAX), &character);
        if (size == 0) {
            return error_set(error, "the %s is not UTF-8 (byte %02X); save the file as UTF-8", what,
                             (unsigned char)*text);
        }
        if (text_is_control(character)) {
            return error_set(error, "the %s holds a control character", what);
        }
    }
    return true;
}
