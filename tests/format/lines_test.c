#include <stdlib.h>
#include <string.h>

#include "base/buffer.h"
#include "base/memory.h"
#include "format/lines.h"
#include "support/test.h"

/* Each line followed by '|', and each error in brackets. */
static void expect(const char *bytes, size_t length, const char *expected)
{
    LineReader reader;
    Error error;
    Buffer all = {0};
    lines_open(&reader, (Source){"f", bytes, length});
    for (LineResult result; (result = lines_next(&reader, &error)) != LINE_END;) {
        buffer_printf(&all, result == LINE_READ ? "%s|" : "[%s]",
                      result == LINE_READ ? reader.text : error.text);
    }
    ck_assert_str_eq(buffer_text(&all), expected);
    buffer_free(&all);
}

static const char *const SAVED[] = {
    "a b\n\nc\n",
    "a b\r\n\r\nc\r\n",
    "a b\r\rc\r",
    "\xEF\xBB\xBF"
    "a b\n\nc",
    "\ta\tb \n \n  c\t",
    "a\xC2\xA0"
    "b\n\nc",
};

TEST_EACH(a_file_reads_the_same_however_it_was_saved, COUNT_OF(SAVED))
{
    expect(SAVED[nth], strlen(SAVED[nth]), "a b||c|");
}

TEST(a_line_may_hold_any_bytes_but_they_are_not_text)
{
    expect("a\n\xFF\nb\0\nc", 8, "a|\xFF|b\x1A|c|");
    Error error;
    ck_assert(lines_check("caf\u00e9", "row", &error));
    ck_assert(!lines_check("\xFF", "row", &error) && !lines_check("b\x1A", "row", &error));
}

TEST(utf16_is_named)
{
    expect("\xFF\xFEx\0\n\0", 6, "[f:1: the file is UTF-16; save it as UTF-8]");
}

TEST(the_limits_are_refused_by_name)
{
    char *bytes = memset(memory_new(SOURCE_MAX_BYTES + 1, 1), ' ', SOURCE_MAX_BYTES + 1);
    expect(bytes, LINE_MAX_BYTES, "|");
    expect(bytes, LINE_MAX_BYTES + 1, "[f:1: the line is longer than the limit of 4096 bytes]");
    expect(bytes, SOURCE_MAX_BYTES + 1, "[f: the file is larger than the limit of 1048576 bytes]");
    free(bytes);
}
