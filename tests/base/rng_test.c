#include "base/rng.h"
#include "support/test.h"

/* The published first outputs of SplitMix64 from a state of 0. */
TEST(the_stream_is_the_same_on_every_machine)
{
    Rng rng = {0};
    ck_assert(rng_next(&rng) == UINT64_C(0xE220A8397B1DCDAF));
    ck_assert(rng_next(&rng) == UINT64_C(0x6E789E6AA1B965F4));
}

TEST(neighbouring_seeds_and_streams_differ)
{
    enum {
        SIDE = 20
    };
    uint64_t firsts[SIDE * SIDE];
    for (int i = 0; i < SIDE * SIDE; i++) {
        Rng rng = rng_stream((uint64_t)i / SIDE, (uint64_t)i % SIDE);
        firsts[i] = rng_next(&rng);
        for (int j = 0; j < i; j++) {
            REQUIRE(firsts[i] != firsts[j], "streams %d and %d", i, j);
        }
    }
}

TEST(a_range_is_covered_evenly_to_both_ends)
{
    Rng rng = rng_stream(1, 1);
    int counts[6] = {0};
    for (int i = 0; i < 6000; i++) {
        int value = rng_between(&rng, -2, 3);
        REQUIRE(value >= -2 && value <= 3, "%d", value);
        counts[value + 2]++;
    }
    for (int i = 0; i < 6; i++) {
        ck_assert(counts[i] > 850 && counts[i] < 1150);
    }
}

TEST(a_hash_notices_any_byte_and_the_length)
{
    char bytes[21] = {0};
    uint64_t plain = hash_bytes(0, bytes, sizeof bytes);
    ck_assert(plain != hash_bytes(0, bytes, sizeof bytes - 1));
    for (size_t i = 0; i < sizeof bytes; i++) {
        bytes[i] = 1;
        ck_assert(plain != hash_bytes(0, bytes, sizeof bytes));
        bytes[i] = 0;
    }
}
