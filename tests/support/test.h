/* Tests that register themselves with Check. Each runs in a process of its own. */
#ifndef HEXBARROW_SUPPORT_TEST_H
#define HEXBARROW_SUPPORT_TEST_H

#include <check.h>

void test_register(const TTest *test, int repeats);

/* Runs its body `repeats` times, with `nth` counting from 0: for tables of cases, and seeds. */
#define TEST_EACH(name, repeats)                                     \
    static void name(int nth);                                       \
    __attribute__((constructor)) static void register_##name(void)   \
    {                                                                \
        static const TTest test = {#name, name, __FILE__, __LINE__}; \
        test_register(&test, repeats);                               \
    }                                                                \
    static void name(int nth __attribute__((unused)))

#define TEST(name) TEST_EACH(name, 1)

/* For inner loops: Check's own assertions write to a file even when they pass. */
#define REQUIRE(condition, ...)        \
    do {                               \
        if (!(condition)) {            \
            ck_abort_msg(__VA_ARGS__); \
        }                              \
    } while (0)

#endif
