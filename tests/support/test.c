#include "support/test.h"

#include <stdlib.h>

/* Only to end a hang: no test measures speed. */
enum {
    TIMEOUT_SECONDS = 240
};

static TCase *tests;

void test_register(const TTest *test, int repeats)
{
    if (!tests) {
        tests = tcase_create("tests");
        tcase_set_timeout(tests, TIMEOUT_SECONDS);
    }
    tcase_add_loop_test(tests, test, 0, repeats);
}

int main(int argc, char **argv)
{
    Suite *suite = suite_create(argc > 0 ? argv[0] : "tests");
    suite_add_tcase(suite, tests);
    SRunner *runner = srunner_create(suite);
    srunner_run_all(runner, CK_ENV);
    int passed = srunner_ntests_run(runner) > 0 && srunner_ntests_failed(runner) == 0;
    srunner_free(runner);
    return passed ? EXIT_SUCCESS : EXIT_FAILURE;
}
