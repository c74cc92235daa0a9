/* The export subcommand: a recording as asciicast v2, which is a line of JSON for the header and
 * one for each burst of output. */
#include <stdio.h>

#include "app/cli/subcommands.h"
#include "app/past_runs.h"
#include "app/preferences.h"
#include "base/text.h"
#include "store/replay/recording.h"
#include "term/capture.h"
#include "ui/hud/main_screen.h"
#include "ui/map/animation.h"

enum {
    CAST_COLUMNS = 80,
    CAST_ROWS = 24,
    WALK_MS = 90,
    FIGHT_MS = 650,
    END_MS = 2500,
};

typedef struct {
    Capture *capture;
    Display display;
    Canvas canvas;
    Buffer bytes;
    int64_t ms;
} Asciicast;

static void print_json_string(const char *text)
{
    putchar('"');
    for (const unsigned char *byte = (const unsigned char *)text; *byte; byte++) {
        if (*byte < ' ' || *byte == 0x7F) {
            printf("\\u%04x", *byte);
        } else {
            printf(*byte == '"' || *byte == '\\' ? "\\%c" : "%c", *byte);
        }
    }
    putchar('"');
}

static void print_header(const Recording *recording)
{
    char title[160];
    text_format(title, sizeof title, "Hexbarrow, played by %s", recording_name(recording));
    text_make_safe(title);
    printf(
        "{\"version\": 2, \"width\": %d, \"height\": %d, \"env\": {\"TERM\": \"%s\"}, \"title\": ",
        CAST_COLUMNS, CAST_ROWS, CAPTURE_TERM);
    print_json_string(title);
    puts("}");
}

static void print_output(const Asciicast *cast, const char *bytes)
{
    printf("[%d.%03d, \"o\", ", (int)(cast->ms / 1000), (int)(cast->ms % 1000));
    print_json_string(bytes);
    puts("]");
}

/* `animation` is a frame of the turn that led to the view, or 0 for the view itself. */
static void print_picture(Asciicast *cast, RecordedFrame frame, int animation, int ms)
{
    const Ending *ending = &frame.view->ending;
    Hud hud = {.view = frame.view, .compass = frame.compass, .overlay.frame = animation};
    buffer_add_text(&hud.note, ending->outcome != OUTCOME_PLAYING ? ending->story
                               : frame.remark                     ? frame.remark
                                                                  : "");
    palette_prime(&cast->display.palette, &cast->canvas, CAST_COLUMNS, CAST_ROWS);
    main_screen_draw(&cast->display, &hud, &cast->canvas);
    hud_free(&hud);
    buffer_cut(&cast->bytes, 0);
    capture_show(cast->capture, &cast->canvas, &cast->bytes);
    if (cast->bytes.length > 0) {
        print_output(cast, cast->bytes.bytes);
    }
    cast->ms += ms;
}

static void print_frames(Asciicast *cast, Recording *recording, int first, int last_turn)
{
    for (int index = first; index < recording_count(recording) && !ferror(stdout); index++) {
        RecordedFrame frame = recording_frame(recording, index);
        if (frame.view->turn > last_turn) {
            break;
        }
        int animated = index > first ? animation_frames(frame.view) : 0;
        for (int step = 1; step <= animated; step++) {
            print_picture(cast, frame, step, ANIMATION_FRAME_MS);
        }
        print_picture(cast, frame, 0, frame.view->foe_count > 0 ? FIGHT_MS : WALK_MS);
    }
    char farewell[32];
    text_format(farewell, sizeof farewell, "\033[m\033[%d;1H", CAST_ROWS);
    cast->ms += END_MS;
    print_output(cast, farewell);
}

/* The flags choose how it looks, and the player's own settings do not. */
static Display choose_display(const Options *options, Abilities abilities)
{
    Buffer complaints = {0};
    Ui *ui = preferences_load(options, NULL, 0, &complaints);
    const Settings *settings = ui_settings(ui);
    Display display = {.palette = palette_choose(settings->palette, abilities)};
    bool can_fill = palette_is_rich(&display.palette) && display.palette.charset != CHARSET_ASCII;
    display.layout = layout_choose(settings->view, can_fill, (Rect){0, 0, CAST_COLUMNS, CAST_ROWS});
    ui_free(ui);
    buffer_free(&complaints);
    return display;
}

static Result export_turns(const Options *options, Recording *recording, Error *error)
{
    int from = options_int(options, OPTION_FROM), to = options_int(options, OPTION_TO);
    int first = recording_find_turn(recording, from);
    int turn = recording_frame(recording, first).view->turn;
    if (from > to) {
        error_set(error, "--from %d is after --to %d", from, to);
        return RESULT_USAGE;
    }
    if (turn < from || turn > to) {
        error_at(error, options->operand, 0, "it has none of those turns; the nearest is %d", turn);
        return RESULT_BAD_FILE;
    }
    Asciicast cast = {.capture = capture_open(CAST_COLUMNS, CAST_ROWS, error)};
    if (!cast.capture) {
        return RESULT_FAILED;
    }
    cast.display = choose_display(options, capture_abilities(cast.capture));
    print_header(recording);
    print_frames(&cast, recording, first, to);
    capture_close(cast.capture);
    canvas_free(&cast.canvas);
    buffer_free(&cast.bytes);
    return result_of_output(error);
}

Result subcommand_export(const Options *options, Error *error)
{
    Recording *recording = past_run_named(options, error);
    if (!recording) {
        return RESULT_BAD_FILE;
    }
    if (recording_find_damage(recording) >= 0) {
        fprintf(stderr, "%s: it is damaged or incomplete, so some turns are missing\n",
                options->operand);
    }
    Result result = export_turns(options, recording, error);
    recording_close(recording);
    return result;
}
