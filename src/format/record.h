/* Reads INI text strictly, an entry at a time, however it was saved.
 *
 *     [display]            # a comment starts with '#' or ';', at the start or after a blank
 *     View = compact       ; keys and sections come in lower case, with single blanks
 *     glyph = "#"          # a value in "" or '' is taken as it stands, up to the same quote
 *
 * A value that is nothing but one character, such as `#`, `;` or `"`, needs no quotes. Prose,
 * which is the value of `name`, `text` or any key that ends in `_text`, may start with a quotation
 * and hold "#1". A value is UTF-8, and comes with its accents composed; a comment is any bytes. */
#ifndef HEXBARROW_FORMAT_RECORD_H
#define HEXBARROW_FORMAT_RECORD_H

#include "format/lines.h"

enum {
    RECORD_MAX_NAME = 49,    /* bytes of a key or a section's name: what inih keeps of one */
    RECORD_MAX_NAMES = 8192, /* sections in a file, and keys in a section */
};

typedef enum {
    RECORD_SECTION, /* also an empty one, and one that was opened before */
    RECORD_VALUE,
    RECORD_BAD, /* a malformed line, or a key that a section of that name has set */
    RECORD_END,
} RecordResult;

/* Its strings last until the next record_next. */
typedef struct {
    int line;
    const char *section; /* "" before the first */
    const char *key;     /* "" for a section */
    const char *value;   /* may be empty */
    const char *comment; /* what follows on the line, from its '#' or ';'; may be empty */
} Record;

typedef struct RecordReader RecordReader;

/* The source must outlive the reader. */
RecordReader *record_open(Source source);
void record_close(RecordReader *reader);

/* After RECORD_BAD, which sets `error` and `record->line`, reading may go on with the next line. */
RecordResult record_next(RecordReader *reader, Record *record, Error *error);

/* Sets the record's value and comment from what follows its key's '=', cutting `text` in place. It
 * is for formats that mix settings with other lines. The error has no file or line. */
bool record_read_value(char *text, Record *record, Error *error);

/* Spells a name as keys and sections come: in lower case, with single blanks and none at the ends.
 */
void record_tidy_name(char *name);

#endif
