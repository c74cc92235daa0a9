/* What the program has to add to the last screen of a run. */
#ifndef HEXBARROW_APP_EPILOGUE_H
#define HEXBARROW_APP_EPILOGUE_H

#include "app/console.h"
#include "store/run.h"

/* Its score, and where its files are, though a visitor is told no paths. A daily run has its lines
 * to paste instead, which are also added to `farewell`. */
void epilogue_write(const Console *console, const Run *run, Buffer *farewell);

#endif
