#include "ui/map/animation.h"

#include "base/text.h"
#include "ui/map/tint.h"

/* Time is counted in ticks, which are squeezed into the frames that there are. */
enum {
    RIPPLE_RADIUS = 4,
    AFTERGLOW = 2, /* ticks for which a number stays up */
};

typedef enum {
    SHOW_NOTHING,
    SHOW_MOVE,   /* along its path, a hex a tick */
    SHOW_FLIGHT, /* the same, for a thing */
    SHOW_SPREAD, /* outward from where it began */
    SHOW_RIPPLE, /* in rings, from whom it befell or else from the player */
    SHOW_BURST,
    SHOW_DEATH,
} Show;

static const struct {
    Show show;
    Color color;
    const char *text; /* its amount follows a sign that ends it */
} SHOWS[EVENT_KIND_COUNT] = {
    [EVENT_STEPPED] = {SHOW_MOVE, COLOR_GREY, ""},
    [EVENT_LEAPT] = {SHOW_MOVE, COLOR_GREY, ""},
    [EVENT_SLID] = {SHOW_MOVE, COLOR_ICE, ""},
    [EVENT_FLEW] = {SHOW_FLIGHT, COLOR_BONE, ""},
    [EVENT_BOLT] = {SHOW_FLIGHT, COLOR_RUST, ""},
    [EVENT_BLAST] = {SHOW_SPREAD, COLOR_RUST, ""},
    [EVENT_BLOW] = {SHOW_BURST, COLOR_SCARLET, "-"},
    [EVENT_HURT] = {SHOW_BURST, COLOR_SCARLET, "-"},
    [EVENT_CRASHED] = {SHOW_BURST, COLOR_ORANGE, "-"},
    [EVENT_COLLIDED] = {SHOW_BURST, COLOR_ORANGE, "-"},
    [EVENT_HEALED] = {SHOW_BURST, COLOR_LEAF, "+"},
    [EVENT_BLOCKED] = {SHOW_BURST, COLOR_SKY, "]"},
    [EVENT_WARDED] = {SHOW_BURST, COLOR_SKY, "◊"},
    [EVENT_APPEARED] = {SHOW_BURST, COLOR_VIOLET, "!"},
    [EVENT_SPRUNG] = {SHOW_BURST, COLOR_LEMON, "!"},
    [EVENT_DIED] = {SHOW_DEATH, COLOR_GOLD, "KO"},
    [EVENT_BROKE] = {SHOW_DEATH, COLOR_BONE, "×"},
    [EVENT_GRASPING] = {SHOW_BURST, COLOR_BONE, "!"},
    [EVENT_LOST] = {SHOW_BURST, COLOR_NAVY, "↓↓"},
    [EVENT_HASTENED] = {SHOW_BURST, COLOR_LEMON, "»»"},
    [EVENT_PLUNDERED] = {SHOW_BURST, COLOR_GOLD, "+"},
    [EVENT_NEW_PHASE] = {SHOW_RIPPLE, COLOR_SCARLET, ""},
    [EVENT_WOKEN] = {SHOW_RIPPLE, COLOR_VIOLET, ""},
    [EVENT_TREMOR] = {SHOW_RIPPLE, COLOR_BONE, ""},
    [EVENT_COLLAPSE] = {SHOW_RIPPLE, COLOR_RUST, ""},
    [EVENT_OMEN] = {SHOW_RIPPLE, COLOR_VIOLET, ""},
    [EVENT_RITE_KEPT] = {SHOW_RIPPLE, COLOR_LEAF, ""},
    [EVENT_FEAT] = {SHOW_RIPPLE, COLOR_GOLD, ""},
    [EVENT_BLESSED] = {SHOW_RIPPLE, COLOR_GOLD, ""},
    [EVENT_CROWNED] = {SHOW_RIPPLE, COLOR_GOLD, ""},
    [EVENT_FELL] = {SHOW_DEATH, COLOR_NAVY, "↓↓"},
};

/* When an event starts, and how long its successor waits. */
typedef struct {
    int16_t start, length;
} Cue;

static int reach(const View *view, const Event *event)
{
    const Hex *hexes = event_hexes(&view->events, event);
    int most = 1;
    for (int i = 0; i < event->hex_count; i++) {
        most = int_max(most, grid_distance(&view->grid, event->at, hexes[i]));
    }
    return most;
}

static bool is_plain_step(const Event *event)
{
    return event->kind == EVENT_STEPPED && event->hex_count <= 2;
}

/* The player's own step takes no time, so that a key is answered at once. */
static int length_of(const View *view, const Event *event)
{
    if (is_plain_step(event) && event->who.id == PLAYER_ID) {
        return 0;
    }
    switch (SHOWS[event->kind].show) {
    case SHOW_MOVE:
        return int_max(event->hex_count - 1, 1);
    case SHOW_FLIGHT:
        return (event->hex_count + 1) / 2;
    case SHOW_SPREAD:
        return reach(view, event);
    case SHOW_RIPPLE:
        return RIPPLE_RADIUS;
    case SHOW_DEATH:
        return 1;
    default:
        return 0;
    }
}

/* What came before the stairs happened on another level. */
static int first_here(const Events *events)
{
    int first = 0;
    for (int i = 0; i < events->count; i++) {
        first = events->list[i].kind == EVENT_ARRIVED ? i : first;
    }
    return first;
}

/* What the player does happens in order. In the other phases each attacker starts at once, and so
 * do all who are carried along. Returns the ticks in all; 0 if there were only plain steps. */
static int set_cues(const View *view, Cue cues[EVENT_MAX])
{
    const Events *events = &view->events;
    int phase_start = 0;
    int now = 0;
    int end = 0;
    int total = 0;
    bool is_worth_it = false;
    const Event *last = NULL;
    for (int i = first_here(events); i < events->count; i++) {
        const Event *event = &events->list[i];
        Show show = SHOWS[event->kind].show;
        if (show == SHOW_NOTHING) {
            continue;
        }
        if (last && event->phase != last->phase) {
            now = phase_start = end;
        } else if (last && event->kind == EVENT_SLID && last->kind == EVENT_SLID) {
            now = cues[last - events->list].start;
        } else if (last && event->phase != PHASE_PLAYER && show <= SHOW_SPREAD &&
                   event->kind != EVENT_SLID && event->who.id != last->who.id) {
            now = phase_start;
        }
        cues[i] = (Cue){(int16_t)now, (int16_t)length_of(view, event)};
        now += cues[i].length;
        end = int_max(end, now);
        total = int_max(total, show >= SHOW_BURST ? cues[i].start + AFTERGLOW + 1 : now);
        is_worth_it |= !is_plain_step(event);
        last = event;
    }
    return is_worth_it ? total : 0;
}

int animation_frames(const View *view)
{
    Cue cues[EVENT_MAX];
    return int_min(set_cues(view, cues), ANIMATION_MAX_FRAMES);
}

const Mover *tableau_mover(const Tableau *tableau, ActorId id)
{
    for (int i = 0; i < tableau->mover_count; i++) {
        if (tableau->movers[i].id == id) {
            return &tableau->movers[i];
        }
    }
    return NULL;
}

const Mover *tableau_mover_at(const Tableau *tableau, Hex hex)
{
    for (int i = 0; i < tableau->mover_count; i++) {
        if (hex_equal(tableau->movers[i].at, hex)) {
            return &tableau->movers[i];
        }
    }
    return NULL;
}

/* The first event that is not yet over says where a creature is. */
static void hold_back(Tableau *tableau, const Party *party, Hex at)
{
    if (party->id != NO_ACTOR && !tableau_mover(tableau, party->id) &&
        tableau->mover_count < COUNT_OF(tableau->movers)) {
        tableau->movers[tableau->mover_count++] = (Mover){party->id, party->look, at};
    }
}

static void add_spark(Tableau *tableau, Spark spark)
{
    if (tableau->spark_count < COUNT_OF(tableau->sparks)) {
        tableau->sparks[tableau->spark_count++] = spark;
    }
}

/* An event, and the ticks of it that one frame covers, counted from its start. */
typedef struct {
    const View *view;
    const Event *event;
    int length;
    int first, last;
} Slice;

/* An attack lands in the colour of its mark; the player's own in gold, or in their item's. */
static Color color_of(const Slice *slice)
{
    const Event *event = slice->event;
    const Foe *foe = view_foe(slice->view, event->who.id);
    if (foe && event->kind != EVENT_FLEW) {
        return tint_of_foe(slice->view, foe);
    }
    if (event->means == MEANS_BUMP || event->means == MEANS_WEAPON || event->means == MEANS_PERK) {
        return COLOR_GOLD;
    }
    return event->look.color != COLOR_NONE ? event->look.color : SHOWS[event->kind].color;
}

static void show_move(const Slice *slice, Tableau *tableau)
{
    const Event *event = slice->event;
    const Hex *path = event_hexes(&slice->view->events, event);
    if (event->hex_count == 0 || slice->first >= slice->length) {
        return;
    }
    int reached = int_clamp(slice->last + 1, 0, event->hex_count - 1);
    if (reached < event->hex_count - 1) {
        hold_back(tableau, event->kind == EVENT_SLID ? &event->whom : &event->who, path[reached]);
    }
    for (int i = 0; i < reached && !is_plain_step(event); i++) {
        add_spark(tableau,
                  (Spark){.kind = SPARK_TRAIL, .at = path[i], .color = SHOWS[event->kind].color});
    }
}

static void show_flight(const Slice *slice, Tableau *tableau)
{
    const Event *event = slice->event;
    const Hex *path = event_hexes(&slice->view->events, event);
    int reached = int_min(2 * (slice->last + 1), event->hex_count);
    for (int i = 0; i < reached && slice->first <= slice->length; i++) {
        SparkKind thrown = i == reached - 1 ? SPARK_MISSILE : SPARK_TRAIL;
        SparkKind kind = event->kind == EVENT_BOLT ? SPARK_SWEEP : thrown;
        add_spark(
            tableau,
            (Spark){.kind = kind, .at = path[i], .color = color_of(slice), .look = &event->look});
    }
}

static void show_spread(const Slice *slice, Tableau *tableau)
{
    const Event *event = slice->event;
    const Hex *hexes = event_hexes(&slice->view->events, event);
    for (int i = 0; i < event->hex_count; i++) {
        int due = int_max(grid_distance(&slice->view->grid, event->at, hexes[i]) - 1, 0);
        if (due <= slice->last && due + 1 >= slice->first) {
            add_spark(tableau,
                      (Spark){.kind = SPARK_SWEEP, .at = hexes[i], .color = color_of(slice)});
        }
    }
}

/* Where a burst or a ripple is: on whom it befell, or else on who did it, or else on the player. */
static Hex place_of(const Slice *slice)
{
    const Event *event = slice->event;
    if (event->kind == EVENT_GRASPING || event->kind == EVENT_LOST) {
        return event->at;
    }
    if (event->whom.id != NO_ACTOR) {
        return event->whom.at;
    }
    return event->who.id != NO_ACTOR ? event->who.at : slice->view->player.at;
}

static void show_ripple(const Slice *slice, Tableau *tableau)
{
    int radius = slice->last + 1;
    if (radius > RIPPLE_RADIUS) {
        return;
    }
    for (int nth = 0; nth < DIRECTION_COUNT * radius; nth++) {
        Hex hex = grid_add(&slice->view->grid, place_of(slice), shape_ring_hex(radius, nth));
        if (view_spot(slice->view, hex).known == KNOWN_SEEN) {
            add_spark(
                tableau,
                (Spark){.kind = SPARK_TRAIL, .at = hex, .color = SHOWS[slice->event->kind].color});
        }
    }
}

/* The dead stand until a tick after the blow, so that its number is seen. */
static void show_burst(const Slice *slice, Tableau *tableau)
{
    const Event *event = slice->event;
    bool is_death = SHOWS[event->kind].show == SHOW_DEATH;
    if (slice->first > AFTERGLOW || (is_death && event->whom.id == PLAYER_ID)) {
        return;
    }
    if (is_death) {
        hold_back(tableau, &event->whom, event->whom.at);
    }
    const char *text = SHOWS[event->kind].text;
    Spark spark = {.kind = SPARK_BURST, .at = place_of(slice), .color = SHOWS[event->kind].color};
    text_format(spark.text, sizeof spark.text, "%s%.0d", text,
                *text == '-' || *text == '+' ? event->amount : 0);
    if (slice->last >= (is_death ? 1 : 0)) {
        add_spark(tableau, spark);
    }
}

void animation_tableau(const View *view, int frame, Tableau *tableau)
{
    static void (*const SHOWERS[])(const Slice *, Tableau *) = {
        [SHOW_MOVE] = show_move,     [SHOW_FLIGHT] = show_flight, [SHOW_SPREAD] = show_spread,
        [SHOW_RIPPLE] = show_ripple, [SHOW_BURST] = show_burst,   [SHOW_DEATH] = show_burst,
    };
    Cue cues[EVENT_MAX] = {0};
    int total = frame > 0 ? set_cues(view, cues) : 0;
    int frames = int_min(total, ANIMATION_MAX_FRAMES);
    tableau->mover_count = tableau->spark_count = 0;
    if (frame < 1 || frame > frames) {
        return;
    }
    for (int i = first_here(&view->events); i < view->events.count; i++) {
        const Event *event = &view->events.list[i];
        if (SHOWS[event->kind].show != SHOW_NOTHING) {
            Slice slice = {view, event, cues[i].length,
                           .first = (frame - 1) * total / frames - cues[i].start,
                           .last = frame * total / frames - 1 - cues[i].start};
            SHOWERS[SHOWS[event->kind].show](&slice, tableau);
        }
    }
}
