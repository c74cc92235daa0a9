/* What the program has to add to the last screen of a run. */
#ifndef HEXBARROW_APP_EPILOGUE_H
#define HEXBARROW_APP_EPILOGUE_H

#include "app/console.h"
#include "store/run.h"

/* Gives that screen the score, and adds to `farewell` where the run's files are, though a visitor
 * is told no paths. A daily run has its lines to paste instead, in both places. */
void epilogue_write(const Console *console, const Run *run, Buffer *farewell);

#endif
