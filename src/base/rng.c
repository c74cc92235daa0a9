/* The generator is SplitMix64: its state is one number, which suits saving, and any seed is good.
 */
#include "base/rng.h"

#define GOLDEN_RATIO UINT64_C(0x9E3779B97F4A7C15)

static uint64_t mix(uint64_t bits)
{
    bits = (bits ^ (bits >> 30)) * UINT64_C(0xBF58476D1CE4E5B9);
    bits = (bits ^ (bits >> 27)) * UINT64_C(0x94D049BB133111EB);
    return bits ^ (bits >> 31);
}

Rng rng_stream(uint64_t seed, uint64_t stream)
{
    return (Rng){hash_number(mix(seed), stream)};
}

uint64_t rng_next(Rng *rng)
{
    rng->state += GOLDEN_RATIO;
    return mix(rng->state);
}

/* With 64 bits drawn, the bias of a remainder is under one part in 2^32. */
int rng_below(Rng *rng, int bound)
{
    return (int)(rng_next(rng) % (uint64_t)bound);
}

int rng_between(Rng *rng, int low, int high)
{
    return low + rng_below(rng, high - low + 1);
}

bool rng_percent(Rng *rng, int chance)
{
    return rng_below(rng, 100) < chance;
}

uint64_t hash_number(uint64_t hash, uint64_t value)
{
    return mix(hash * GOLDEN_RATIO + value + GOLDEN_RATIO);
}

/* The first byte is the highest. Compilers make one load of it. */
static uint64_t word_at(const unsigned char *bytes)
{
    return (uint64_t)bytes[0] << 56 | (uint64_t)bytes[1] << 48 | (uint64_t)bytes[2] << 40 |
           (uint64_t)bytes[3] << 32 | (uint64_t)bytes[4] << 24 | (uint64_t)bytes[5] << 16 |
           (uint64_t)bytes[6] << 8 | bytes[7];
}

uint64_t hash_bytes(uint64_t hash, const void *bytes, size_t length)
{
    const unsigned char *next = bytes;
    uint64_t word = 0;
    size_t done = 0;
    for (; length - done >= sizeof word; done += sizeof word) {
        word = word_at(next + done);
        hash = hash_number(hash, word);
    }
    for (; done < length; done++) {
        word = word << 8 | next[done];
    }
    return hash_number(hash_number(hash, word), length);
}
