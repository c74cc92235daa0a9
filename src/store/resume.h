/* Turning a save back into an open run: with its own mods, and with an eye on what has happened to
 * its files meanwhile. */
#ifndef HEXBARROW_STORE_RESUME_H
#define HEXBARROW_STORE_RESUME_H

#include "store/writer.h"

typedef enum {
    MODS_NEEDED,
    MODS_WAIVED, /* go on without what is missing, keeping a duplicate of the save */
} ModNeed;

typedef enum {
    LOAD_RESUMED,
    LOAD_NOTHING,    /* no such run is under way */
    LOAD_LACKS_MODS, /* its data is missing, in whole or in part */
    LOAD_UNUSABLE,   /* every copy is damaged, or one cannot be opened */
} LoadResult;

/* `start` has a setup, a lock and saves, which it gives up. A run that turns out to be over is
 * scored and cleared away. NULL unless the result is LOAD_RESUMED. */
RunWriter *resume_run(RunWriter *start, ModNeed need, LoadResult *result, Error *news);

#endif
