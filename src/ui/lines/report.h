/* A turn in a few short lines. Each function appends whole lines. */
#ifndef HEXBARROW_UI_LINES_REPORT_H
#define HEXBARROW_UI_LINES_REPORT_H

#include "base/buffer.h"
#include "preview/previewer.h"

/* "Turn 12. Depth 1. Life 20 of 23, breath 2 of 3." Every answer starts with it. */
void report_standing(const View *view, Buffer *out);

/* What the latest command's events say. */
void report_events(const View *view, Buffer *out);

/* Most urgent first: what will strike, the other foes, what each step does, and what is on offer
 * underfoot. Or else how the run ended. */
void report_turn(const View *view, Previewer *previewer, Buffer *out);

/* What an act would do, and what would later strike the hex where it ends. */
void report_act(const View *view, Previewer *previewer, Command command, Buffer *out);

/* A line for each step and for waiting. */
void report_steps(const View *view, Previewer *previewer, Buffer *out);

/* "Way 1: The Tombs, under the omen of darkness..." */
void report_way(const View *view, int way, Buffer *out);

#endif
