/* Takes the place of support/test.c when all the rule tests are linked into one shared library.
 * To load the data costs far more than a test does, so what the first library loaded is kept for
 * each mutant: the linker sends content_load and content_free here. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/rng.h"
#include "content/content.h"
#include "support/test.h"

enum {
    TESTS_MAX = 4096
};

static struct {
    const TTest *test;
    int repeats;
} tests[TESTS_MAX];
static int test_count;

typedef struct Loaded {
    uint64_t key;
    Content *content;
    Error error;
    struct Loaded *next;
} Loaded;

static Loaded **shelf;

Content *real_load(const Source extra[], int count, Error *error) __asm__("__real_content_load");
Content *kept_load(const Source extra[], int count, Error *error) __asm__("__wrap_content_load");
void kept_free(Content *content) __asm__("__wrap_content_free");

/* Runs the tests until one fails, starting with the files whose path contains `first`. Returns
 * whether none did. `kept` points to NULL at first. */
bool run_rule_tests(const char *first, Loaded **kept);

Content *kept_load(const Source extra[], int count, Error *error)
{
    uint64_t key = 0;
    for (int i = 0; i < count; i++) {
        key = hash_bytes(key, extra[i].bytes, extra[i].length);
    }
    Loaded **link = shelf;
    while (*link && (*link)->key != key) {
        link = &(*link)->next;
    }
    if (!*link) {
        *link = memory_new(1, sizeof **link);
        (*link)->key = key;
        (*link)->content = real_load(extra, count, &(*link)->error);
    }
    *error = (*link)->error;
    return (*link)->content;
}

void kept_free(Content *content)
{
    (void)content;
}

void test_register(const TTest *test, int repeats)
{
    if (test_count == TESTS_MAX) {
        abort();
    }
    tests[test_count].test = test;
    tests[test_count++].repeats = repeats;
}

/* In this process, as a fork would cost more than the test. */
static int count_failures(const TTest *test, int repeats)
{
    TCase *cases = tcase_create("rules");
    tcase_add_loop_test(cases, test, 0, repeats);
    Suite *suite = suite_create("rules");
    suite_add_tcase(suite, cases);
    SRunner *runner = srunner_create(suite);
    srunner_set_fork_status(runner, CK_NOFORK);
    srunner_run_all(runner, CK_SILENT);
    int failures = srunner_ntests_failed(runner);
    if (failures > 0) {
        srunner_print(runner, CK_NORMAL);
        fflush(NULL);
    }
    srunner_free(runner);
    return failures;
}

bool run_rule_tests(const char *first, Loaded **kept)
{
    shelf = kept;
    for (int round = 0; round < 2; round++) {
        for (int i = 0; i < test_count; i++) {
            int own_round = strstr(tests[i].test->file, first) ? 0 : 1;
            if (round == own_round && count_failures(tests[i].test, tests[i].repeats) > 0) {
                return false;
            }
        }
    }
    return true;
}
