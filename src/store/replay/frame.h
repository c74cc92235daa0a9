/* A View as rows of a recording. A frame holds only what differs from the one before, unless it
 * is a key frame. docs/formats.md lists the rows. */
#ifndef HEXBARROW_STORE_REPLAY_FRAME_H
#define HEXBARROW_STORE_REPLAY_FRAME_H

#include "format/row.h"
#include "view/preview.h"
#include "view/view.h"

/* What was last written. A zeroed one writes a key frame. */
typedef struct {
    uint64_t *parts; /* a hash of the text of each of FRAME_TABLE */
    Grid grid;
    Spot *spots;
    bool has_terrain[TERRAIN_MAX];
    int message_count, repeats; /* of the log, and of its newest message */
} FrameWriter;

/* Reset the writer for each level, so that a reader can start there. */
void frame_write(FrameWriter *writer, const View *view, Buffer *out);
void frame_write_compass(const Compass *compass, Buffer *out);

/* Frees what it holds, and leaves it zeroed. */
void frame_writer_reset(FrameWriter *writer);

/* Whatever rows it is given, its view is safe to draw. Start it zeroed, and reset it. */
typedef struct {
    View view;
    Compass compass;
    int preview_count; /* zero it for each frame, which has a compass if it gives them all */
    TerrainDef terrain[TERRAIN_MAX];
    Arena strings;
    Buffer lost;
} FrameReader;

/* Forgets everything, as a key frame needs. */
void frame_reader_reset(FrameReader *reader);

/* Takes in a row. One that is unknown or makes no sense is ignored. */
void frame_read(FrameReader *reader, const Row *row);

void frame_reader_release(FrameReader *reader);

#endif
