#include "support/glimpse.h"

#include <string.h>

#include "base/rng.h"
#include "ui/hud/main_screen.h"
#include "ui/map/animation.h"

static uint64_t hash_canvas(uint64_t hash, const Canvas *canvas)
{
    for (int i = 0; i < canvas->columns * canvas->rows; i++) {
        Cell cell = canvas->cells[i];
        hash = hash * 1000003 + cell.character + ((uint64_t)cell.style.fore << 24) +
               ((uint64_t)cell.style.back << 36) + ((uint64_t)cell.style.flags << 48);
    }
    return hash;
}

uint64_t glimpse(const View *view, const Compass *compass)
{
    Palette palette = palette_choose((PaletteWishes){0}, (Abilities){.colors = 256});
    Hud hud = {.view = view, .compass = compass};
    hud.overlay.frame = int_min(animation_frames(view), 1);
    Canvas canvas = {0};
    uint64_t hash = 0;
    for (int layout = 0; layout < LAYOUT_COUNT; layout++) {
        Display display = {.palette = palette, .layout = (Layout)layout};
        canvas_reset(&canvas, 100, 32, CHARSET_UNICODE);
        main_screen_draw(&display, &hud, &canvas);
        hash = hash_canvas(hash, &canvas);
        canvas_reset(&canvas, 100, 32, CHARSET_UNICODE);
        hud.whole_level = true;
        main_screen_draw(&display, &hud, &canvas);
        hud.whole_level = false;
        hash = hash_canvas(hash, &canvas);
    }
    canvas_free(&canvas);
    for (int age = 0; age < log_count(&view->log); age++) {
        const Message *message = log_message(&view->log, age);
        hash = hash_bytes(hash, message->text, strlen(message->text));
        hash = hash_number(hash_number(hash, (uint64_t)message->repeats), (uint64_t)message->turn);
    }
    return hash;
}
