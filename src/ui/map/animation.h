/* A turn, played from its events in order. Nothing is kept from one frame to the next. */
#ifndef HEXBARROW_UI_MAP_ANIMATION_H
#define HEXBARROW_UI_MAP_ANIMATION_H

#include "view/view.h"

enum {
    ANIMATION_FRAME_MS = 26,
    ANIMATION_MAX_FRAMES = 7,
};

/* How many frames come before the view as it now is; 0 for a turn of plain steps. */
int animation_frames(const View *view);

/* A creature that is not yet where the view has it, or is no longer in the view. */
typedef struct {
    ActorId id;
    Look look;
    Hex at;
} Mover;

typedef enum {
    SPARK_TRAIL, /* where something has just passed */
    SPARK_SWEEP, /* a blow or a blast */
    SPARK_MISSILE,
    SPARK_BURST, /* a word or a number, on whoever is there */
} SparkKind;

typedef struct {
    SparkKind kind;
    Hex at;
    Color color;
    const Look *look; /* of a missile */
    char text[8];
} Spark;

/* One frame. Of several sparks on a hex, the last is on top. */
typedef struct {
    int mover_count;
    Mover movers[48];
    int spark_count;
    Spark sparks[HEX_LIST_MAX];
} Tableau;

/* `frame` is from 1; frame 0 has nothing in it. */
void animation_tableau(const View *view, int frame, Tableau *tableau);

/* Each is NULL if there is none. */
const Mover *tableau_mover(const Tableau *tableau, ActorId id);
const Mover *tableau_mover_at(const Tableau *tableau, Hex hex);

#endif
