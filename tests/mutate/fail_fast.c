/* Takes the place of support/test.c when all the rule tests are linked into one program. It stops
 * at the first failure, and starts with the files whose path contains its argument. */
#include <stdlib.h>
#include <string.h>

#include "support/test.h"

enum {
    TESTS_MAX = 4096
};

static struct {
    const TTest *test;
    int repeats;
} tests[TESTS_MAX];
static int test_count;

void test_register(const TTest *test, int repeats)
{
    if (test_count == TESTS_MAX) {
        abort();
    }
    tests[test_count].test = test;
    tests[test_count++].repeats = repeats;
}

/* In this process, as a fork and a fresh load of the data would cost more than the test. */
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
    }
    srunner_free(runner);
    return failures;
}

int main(int argc, char **argv)
{
    const char *first = argc > 1 ? argv[1] : "";
    for (int round = 0; round < 2; round++) {
        for (int i = 0; i < test_count; i++) {
            int own_round = strstr(tests[i].test->file, first) ? 0 : 1;
            if (round == own_round && count_failures(tests[i].test, tests[i].repeats) > 0) {
                return EXIT_FAILURE;
            }
        }
    }
    return EXIT_SUCCESS;
}
