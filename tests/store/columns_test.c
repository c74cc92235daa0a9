#include "store/columns.h"

#include <string.h>

#include "support/test.h"

static bool read_all(char *text, Log *log)
{
    bool good = true;
    for (char *line = strtok(text, "\n"); line; line = strtok(NULL, "\n")) {
        Row row;
        row_split(line, &row);
        good = messages_read(log, &row) && good;
    }
    return good;
}

TEST(only_the_first_message_and_those_that_repeat_are_numbered)
{
    static Log log, read;
    log_add(&log, 7, TONE_PLAIN, "One.");
    log_add(&log, 9, TONE_HARM, "Two.");
    log_add(&log, 10, TONE_PLAIN, "Three.");
    log_add(&log, 11, TONE_PLAIN, "Three.");
    log_add(&log, 11, TONE_PLAIN, "Four.");
    Buffer out = {0};
    messages_write(&log, 0, log.total, &out);
    ck_assert_str_eq(out.bytes, "message\tnumber=1\tturn=7\trepeats=1\ttext=One.\n"
                                "message\tturn=2\ttone=harm\ttext=Two.\n"
                                "message\tnumber=3\tturn=11\trepeats=2\ttext=Three.\n"
                                "message\ttext=Four.\n");
    ck_assert(read_all(out.bytes, &read));
    ck_assert_int_eq(read.total, log.total);
    for (int age = 0; age < log.total; age++) {
        ck_assert_int_eq(log_message(&read, age)->turn, log_message(&log, age)->turn);
        ck_assert_int_eq(log_message(&read, age)->repeats, log_message(&log, age)->repeats);
    }
    buffer_free(&out);
}

TEST(a_message_with_no_number_needs_one_before_it)
{
    static Log log;
    char text[] = "message\ttext=Lost.\n";
    ck_assert(!read_all(text, &log));
    ck_assert_int_eq(log.total, 0);
}
