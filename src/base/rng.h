/* Seeded random streams and a hash, the same on every machine.
 * Draw once per expression: compilers evaluate arguments in different orders. */
#ifndef HEXBARROW_BASE_RNG_H
#define HEXBARROW_BASE_RNG_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct {
    uint64_t state;
} Rng;

/* Streams of one seed with different numbers are unrelated. */
Rng rng_stream(uint64_t seed, uint64_t stream);

uint64_t rng_next(Rng *rng);

/* In [0, bound). `bound` is positive. */
int rng_below(Rng *rng, int bound);

/* In [low, high]. */
int rng_between(Rng *rng, int low, int high);

bool rng_percent(Rng *rng, int chance);

/* Each folds a value into a running hash. They detect accidents, not forgery. */
uint64_t hash_number(uint64_t hash, uint64_t value);
uint64_t hash_bytes(uint64_t hash, const void *bytes, size_t length);

#endif
