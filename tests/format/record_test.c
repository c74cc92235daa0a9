#include "format/record.h"

#include <string.h>

#include "base/buffer.h"
#include "support/test.h"

/* Every entry as "line[section]key=value|", and every error as "!text|". */
static void expect(const char *text, const char *entries)
{
    RecordReader *reader = record_open((Source){"f", text, strlen(text)});
    Buffer out = {0};
    Record record;
    Error error;
    for (RecordResult result; (result = record_next(reader, &record, &error)) != RECORD_END;) {
        if (result == RECORD_BAD) {
            buffer_printf(&out, "!%s|", error.text);
        } else {
            buffer_printf(&out, "%d[%s]%s%s%s|", record.line, record.section, record.key,
                          result == RECORD_VALUE ? "=" : "", record.value);
        }
    }
    record_close(reader);
    ck_assert_str_eq(buffer_text(&out), entries);
    buffer_free(&out);
}

static const char *const SAVED[] = {
    "[a b]\nmy key = Two words\n",
    "\xEF\xBB\xBF[a b]\r\nmy key = Two words\r\n",
    "[a b]\rmy key = Two words",
    "  [ A \t B ]  \n\t MY  Key\t=\tTwo words \t\n\n",
    "[a b] # note\nmy key = Two words ; note = 1\n# last",
    "[a b];note\nmy key=\"Two words\"# note",
    "[a b]\nmy key: 'Two words'",
    "\f[a b]\nmy key = Two words\n\f\n; [c]\n# d = 1\n",
};

TEST_EACH(a_file_reads_the_same_however_it_was_saved, COUNT_OF(SAVED))
{
    expect(SAVED[nth], "1[a b]|2[a b]my key=Two words|");
}

static const char *const VALUES[][2] = {
    {"k = #", "1[]k=#|"},
    {"k = ;", "1[]k=;|"},
    {"k = \"", "1[]k=\"|"},
    {"k = ' ; a quote", "1[]k='|"},
    {"k = '\"'", "1[]k=\"|"},
    {"k = \" a ; b # c \"", "1[]k= a ; b # c |"},
    {"k = a;b#c", "1[]k=a;b#c|"},
    {"k = a = b: c", "1[]k=a = b: c|"},
    {"k = saint's bone", "1[]k=saint's bone|"},
    {"k =", "1[]k=|"},
    {"k = # nothing", "1[]k=|"},
    {"k = \"a", "!f:1: the value has no closing \"|"},
    {"k = \"a\" b", "!f:1: the value has more after its closing \"|"},
    {"k = 5 #1 before", "1[]k=5|"},
    {"text = The #1 pest. # note", "1[]text=The #1 pest.|"},
    {"name = rat #2 ; note", "1[]name=rat #2|"},
    {"text = \"Eek ; no,\" it says. # note", "1[]text=\"Eek ; no,\" it says.|"},
    {"end_text = 'Tis done.", "1[]end_text='Tis done.|"},
    {"text = \"a # b\"", "1[]text=a # b|"},
    {"k = cafe\u0301", "1[]k=caf\u00e9|"},
    {"# caf\xE9\x01\n[a] ; \xE9\nk = 1 # \xE9", "2[a]|3[a]k=1|"},
    {"k = caf\xE9", "!f:1: the value is not UTF-8 (byte E9); save the file as UTF-8|"},
    {"k = a\x1B", "!f:1: the value holds a control character|"},
    {"[a] k = 1", "!f:1: unexpected 'k = 1' after the closing ]|"},
};

TEST_EACH(a_value_ends_at_its_quote_or_at_a_comment, COUNT_OF(VALUES))
{
    expect(VALUES[nth][0], VALUES[nth][1]);
}

TEST(a_trailing_comment_is_handed_on)
{
    static const char TEXT[] = "k = v  # mine";
    RecordReader *reader = record_open((Source){"f", TEXT, strlen(TEXT)});
    Record record;
    Error error;
    ck_assert_int_eq(record_next(reader, &record, &error), RECORD_VALUE);
    ck_assert_str_eq(record.comment, "# mine");
    record_close(reader);
}

TEST(an_indented_line_continues_nothing_and_an_empty_section_is_reported)
{
    expect("[a]\n[b]\nk = 1\n  j = 2\n", "1[a]|2[b]|3[b]k=1|4[b]j=2|");
}

TEST(a_key_is_set_once_in_a_section)
{
    expect("[a]\nk = 1\nK = 2\n[b]\nk = 3",
           "1[a]|2[a]k=1|!f:3: duplicate key 'k': it is already set on line 2|4[b]|5[b]k=3|");
    expect("[a]\nk = 1\n[b]\n[A]\nk = 2",
           "1[a]|2[a]k=1|3[b]|4[a]|!f:5: duplicate key 'k': it is already set on line 2|");
}

TEST(reading_goes_on_after_a_bad_line)
{
    expect("oops\n= 1\n[a\n[]\nk = \xFF\nk = 1",
           "!f:1: expected 'key = value' or '[section]', not 'oops'|"
           "!f:2: expected 'key = value' or '[section]', not '= 1'|"
           "!f:3: expected 'key = value' or '[section]', not '[a'|"
           "!f:4: a section's name must have 1 to 49 characters|"
           "!f:5: the value is not UTF-8 (byte FF); save the file as UTF-8|6[]k=1|");
}

TEST(long_names_and_values_come_whole)
{
    Buffer text = {0};
    Buffer entries = {0};
    buffer_printf(&text, "[%049d]\n%049d = %03000d", 1, 2, 3);
    buffer_printf(&entries, "1[%049d]|2[%049d]%049d=%03000d|", 1, 1, 2, 3);
    expect(buffer_text(&text), buffer_text(&entries));
    buffer_cut(&text, 0);
    buffer_printf(&text, "%050d = 1", 2);
    expect(buffer_text(&text), "!f:1: the key is longer than the limit of 49 bytes|");
    buffer_free(&text);
    buffer_free(&entries);
}
