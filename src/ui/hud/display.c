#include "ui/hud/display.h"

#include "ui/hud/messages.h"
#include "ui/hud/sidebar.h"
#include "ui/map/map.h"

/* A long note grows upward over the foot of the map: by these lines at most. */
enum {
    NOTE_MAX_GROWTH = 4
};

static void draw_status(const Display *display, const Showing *showing, Frame frame, Canvas *canvas)
{
    if (frame.kind == FRAME_FOLDED) {
        canvas_fill(canvas, frame.sidebar, ' ', (Style){0}); /* a note may have pushed it up */
        sidebar_draw_folded(display, showing, frame.sidebar, canvas);
        return;
    }
    Rect rule = {frame.map.width, frame.sidebar.top, 1, frame.sidebar.height};
    canvas_fill(canvas, rule, L'│', palette_ink(&display->palette, INK_BORDER));
    sidebar_draw(display, showing, frame.sidebar, canvas);
}

/* Gives the note its lines, from the messages first. Returns where it goes. */
static Rect make_room_for_note(const Showing *showing, Frame *frame)
{
    Rect note = frame->messages;
    note.height = int_min(messages_note_height(showing, note.width), note.height + NOTE_MAX_GROWTH);
    note.top = frame->hints.top - note.height;
    int growth = int_max(note.height - frame->messages.height, 0);
    frame->messages.height -= note.height - growth;
    if (frame->kind == FRAME_FOLDED) {
        frame->sidebar.top -= growth;
    } else {
        frame->sidebar.height -= growth;
    }
    return note;
}

void display_draw(Display *display, const Showing *showing, Canvas *canvas)
{
    Frame frame = frame_for(canvas->columns, canvas->rows);
    if (frame.kind == FRAME_TOO_SMALL) {
        display->camera = (Camera){0};
        frame_draw_too_small(canvas);
        return;
    }
    const View *view = showing->view;
    const Palette *palette = &display->palette;
    Hex focus = showing->overlay.has_cursor ? showing->overlay.cursor : view->player.at;
    camera_follow(&display->camera, display->layout, frame.map, view, focus);
    map_draw(&display->camera, &(SpriteSource){palette, display->layout, view, &showing->overlay},
             canvas);

    Rect note = make_room_for_note(showing, &frame);
    draw_status(display, showing, frame, canvas);
    messages_draw(palette, view, frame.messages, canvas);
    messages_draw_note(palette, showing, note, canvas);
    messages_draw_hints(palette, showing, frame.hints, canvas);
    canvas->cursor = camera_cell(&display->camera, focus);
}
