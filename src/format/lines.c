#include "format/lines.h"

#include <string.h>

#include "base/text.h"

#define UTF8_BOM "\xEF\xBB\xBF"
#define NO_BREAK_SPACE 0xA0

static bool starts_with(Source source, const char *prefix)
{
    size_t length = strlen(prefix);
    return source.length >= length && memcmp(source.bytes, prefix, length) == 0;
}

void lines_open(LineReader *reader, Source source)
{
    reader->source = source;
    reader->offset = starts_with(source, UTF8_BOM) ? strlen(UTF8_BOM) : 0;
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
    size_t length = 0;
    while (length < left && start[length] != '\n' && start[length] != '\r') {
        length++;
    }
    bool crlf = length + 1 < left && start[length] == '\r' && start[length + 1] == '\n';
    reader->offset += length + (length < left) + crlf;
    reader->number++;
    return length;
}

static bool keep_line(LineReader *reader, const char *line, size_t length, Error *error)
{
    const char *name = reader->source.name;
    if (length > LINE_MAX_BYTES) {
        return error_at(error, name, reader->number,
                        "the line is longer than the limit of %d bytes", LINE_MAX_BYTES);
    }
    size_t kept = 0;
    size_t solid = 0; /* where the trailing blanks start */
    for (size_t i = 0, size = 1; i < length; i += size) {
        uint32_t character = (unsigned char)line[i];
        size = character < 0x80 ? 1 : utf8_decode(line + i, length - i, &character);
        if (size == 0) {
            return error_at(error, name, reader->number, "the line is not UTF-8 text");
        }
        if (character == ' ' || character == '\t' || character == NO_BREAK_SPACE) {
            reader->text[kept] = ' ';
            kept += kept > 0;
        } else if (text_is_control(character)) {
            return error_at(error, name, reader->number,
                            "the line holds a control character (U+%04X)", (unsigned)character);
        } else {
            for (size_t byte = 0; byte < size; byte++) {
                reader->text[kept++] = line[i + byte];
            }
            solid = kept;
        }
    }
    reader->text[solid] = '\0';
    return true;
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
    if (!keep_line(reader, line, pass_line(reader), error)) {
        reader->text[0] = '\0';
        return LINE_BAD;
    }
    return LINE_READ;
}
