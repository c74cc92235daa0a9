#include "ui/map/flash.h"

enum {
    MAX_FRAMES = 16,
    BLAST_FRAMES = 2, /* for which each hex of a blast glows */
    BLAST_MIN_HEXES = 6,
};

/* A blow at arm's length is over too soon to be worth a frame. */
int flash_frames(const View *view)
{
    bool is_worth_it = view->flash_count >= BLAST_MIN_HEXES;
    int frames = 0;
    for (int i = 0; i < view->flash_count; i++) {
        const Flash *flash = &view->flashes[i];
        is_worth_it |= flash->missile || flash->order > 1;
        frames =
            int_max(frames, int_max(flash->order, 1) + (flash->missile ? 0 : BLAST_FRAMES - 1));
    }
    return is_worth_it ? int_min(frames, MAX_FRAMES) : 0;
}

bool flash_cell(const Palette *palette, const Flash *flash, int frame, Cell *cell)
{
    int age = frame - int_max(flash->order, 1);
    if (frame == 0 || age < 0 || age >= (flash->missile ? 1 : BLAST_FRAMES)) {
        return false;
    }
    cell->character = flash->missile ? L'●' : age == 0 ? L'▓' : L'░';
    cell->style = palette_color(palette, flash->color);
    return true;
}
