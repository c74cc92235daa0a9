/* libFuzzer's way in. $FUZZ_TARGET names the target. */
#include <ctype.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/rng.h"
#include "fuzz/targets.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length);
size_t LLVMFuzzerCustomMutator(uint8_t *bytes, size_t length, size_t room, unsigned seed);
size_t LLVMFuzzerMutate(uint8_t *bytes, size_t length, size_t room);

/* Changing bytes mostly makes text that is refused at once, so half of the time a whole number is
 * changed instead: to a small one, or to one at the edge of a range. */
size_t LLVMFuzzerCustomMutator(uint8_t *bytes, size_t length, size_t room, unsigned seed)
{
    static const int EDGES[] = {-1000, -1, 0, 99, 249, 250, 255, 500, 1000, 32767, -32768, 1 << 30};
    Rng rng = rng_stream(seed, 0);
    size_t start = length > 0 ? (size_t)(rng_next(&rng) % length) : 0;
    while (start < length && !isdigit(bytes[start])) {
        start++;
    }
    size_t end = start;
    while (end < length && isdigit(bytes[end])) {
        end++;
    }
    char number[16];
    int value =
        rng_percent(&rng, 50) ? rng_below(&rng, 20) : EDGES[rng_below(&rng, COUNT_OF(EDGES))];
    size_t digits = (size_t)snprintf(number, sizeof number, "%d", value);
    if (start == end || length + digits > room || rng_percent(&rng, 50)) {
        return LLVMFuzzerMutate(bytes, length, room);
    }
    memmove(bytes + start + digits, bytes + end, length - end);
    memcpy(bytes + start, number, digits);
    return length - (end - start) + digits;
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length)
{
    const char *name = getenv("FUZZ_TARGET");
    for (int i = 0; name && i < FUZZ_TARGET_COUNT; i++) {
        if (strcmp(FUZZ_TARGETS[i].name, name) == 0) {
            FUZZ_TARGETS[i].feed((Source){"input", (const char *)bytes, length});
            return 0;
        }
    }
    abort();
}
