/* libFuzzer's way in. $FUZZ_TARGET names the target. */
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#include "fuzz/targets.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length);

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
