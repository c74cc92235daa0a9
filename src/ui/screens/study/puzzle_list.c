#include "ui/screens/study/puzzle_list.h"

#include "base/text.h"
#include "ui/draw/pen.h"
#include "ui/hud/widgets/lore.h"
#include "ui/map/map.h"
#include "ui/screens/study/act.h"
#include "ui/screens/verbs.h"
#include "ui/text/narrate.h"

enum {
    LABEL_WIDTH = 10,
    FIRST_ROW = 2,
    WIDEST_PITCH = 4,
};

static const char *const GRADES[PUZZLE_GRADES] = {"Gentle", "Easy", "Sharp", "Hard", "Fiendish"};

static int grade_of(const PuzzleList *list, int row)
{
    return int_max(list->puzzles.list[row].plan.grade, 1) - 1;
}

static Point cell_of(const Ui *ui, const PuzzleList *list, int row)
{
    int nth = 0, most = 0, counts[PUZZLE_GRADES] = {0};
    for (int i = 0; i < list->puzzles.count; i++) {
        nth = i == row ? counts[grade_of(list, i)] : nth;
        most = int_max(most, ++counts[grade_of(list, i)]);
    }
    int pitch = int_clamp((ui->window.width - LABEL_WIDTH - 2) / int_max(most, 1), 1, WIDEST_PITCH);
    return (Point){1 + LABEL_WIDTH + pitch * nth, FIRST_ROW + grade_of(list, row)};
}

/* The puzzle whose sign is nearest to a cell, in its row of the screen; or -1. */
static int nearest_to(const Ui *ui, const PuzzleList *list, Point cell)
{
    int best = -1, least = ui->window.width;
    for (int row = 0; row < list->puzzles.count; row++) {
        Point at = cell_of(ui, list, row);
        if (at.row == cell.row && abs(at.column - cell.column) < least) {
            least = abs(at.column - cell.column);
            best = row;
        }
    }
    return best;
}

static int draw_signs(const Ui *ui, const PuzzleList *list, int selected, Canvas *canvas)
{
    static const struct {
        uint32_t sign;
        Ink ink;
    } SIGNS[] = {[PUZZLE_UNSOLVED] = {L'○', INK_PLAIN},
                 [PUZZLE_HINTED] = {'+', INK_WARNING},
                 [PUZZLE_SOLVED] = {L'●', INK_GOOD}};
    const Palette *palette = &ui->display.palette;
    int solved = 0;
    for (int row = 0; row < list->puzzles.count; row++) {
        int progress = profile_get(ui->profile, PROFILE_PUZZLE, list->puzzles.list[row].id);
        progress = int_min(progress, PUZZLE_SOLVED);
        solved += progress != PUZZLE_UNSOLVED;
        Style style = row == selected ? palette_badge(palette, COLOR_GOLD)
                                      : palette_ink(palette, SIGNS[progress].ink);
        canvas_put(canvas, cell_of(ui, list, row), SIGNS[progress].sign, style);
    }
    for (int grade = 0; grade < PUZZLE_GRADES; grade++) {
        Ink ink = grade == grade_of(list, selected) ? INK_STRONG : INK_FAINT;
        canvas_text(canvas, (Point){1, FIRST_ROW + grade}, LABEL_WIDTH, palette_ink(palette, ink),
                    GRADES[grade]);
    }
    return solved;
}

/* What the player has to work with. */
static void add_means(Sheet *sheet, const View *view)
{
    Buffer pack = {0};
    for (int slot = 0; slot < view->hero.item_count; slot++) {
        buffer_printf(&pack, "%s%s", slot > 0 ? ", " : "You carry: ", view->pack_looks[slot].name);
    }
    sheet_prose(sheet, INK_PLAIN, buffer_text(&pack));
    buffer_free(&pack);
    for (int i = 0; i < view->hero.boon_count; i++) {
        sheet_heading(sheet, lore_title(sheet, view->boon_names[i]));
        sheet_prose(sheet, INK_FAINT, view->content->boons[view->hero.boons[i]].def.text);
    }
}

/* The board, with its terms beside it. */
static void draw_puzzle(const Ui *ui, const PuzzleList *list, int row, Rect rect, Canvas *canvas)
{
    const Plan *plan = &list->puzzles.list[row].plan;
    const View *view = list->view(list->source, row);
    Rect board = {rect.left, rect.top, rect.width * 3 / 5, rect.height};
    map_draw_about(&ui->display.palette, ui->display.layout, view, &(Overlay){0}, view->player.at,
                   board, canvas);
    Sheet sheet = {0};
    sheet_prose(&sheet, INK_STRONG, plan->name);
    sheet_prose(&sheet, INK_KEY, row == list->today ? "Puzzle of the day" : "");
    sheet_prose(&sheet, INK_PLAIN,
                sheet_text(&sheet, "Win in %s.", counted(puzzle_acts(plan), "act", "acts").text));
    add_means(&sheet, view);
    Rect side = {board.width + 2, rect.top, rect.width - board.width - 3, rect.height};
    while (sheet.count > 0 && (sheet_line_of(&sheet, side.width, sheet.count) > side.height ||
                               sheet.rows[sheet.count - 1].ink == INK_TITLE)) {
        sheet.count--; /* so that no sentence is cut, and no heading left bare */
    }
    sheet_draw(&sheet, &ui->display, side, 0, -1, canvas);
    sheet_free(&sheet);
}

static void draw_list(Ui *ui, const Screen *screen, Canvas *canvas)
{
    const PuzzleList *list = screen->state;
    const Palette *palette = &ui->display.palette;
    int selected = screen->mark.choice;
    Rect inner = rect_inset(ui->window, 1, 0);
    canvas_fill(canvas, ui->window, ' ', palette_surface(palette, SURFACE_PANEL));
    int solved = draw_signs(ui, list, selected, canvas);
    Pen pen = pen_on_line(canvas, palette, inner, 0);
    pen_write_right(&pen, INK_PLAIN, "%d of %d solved", solved, list->puzzles.count);
    pen_text(&pen, INK_TITLE, "Puzzles");
    pen_text(&pen, INK_PLAIN, "  Each has just one way to win unhurt.");

    int top = FIRST_ROW + PUZZLE_GRADES + 1;
    draw_puzzle(ui, list, selected, (Rect){0, top, ui->window.width, ui->window.height - top - 1},
                canvas);

    hints_add(&ui->hints, "Arrows", "choose");
    hints_add(&ui->hints, "Enter", "play");
    hints_add(&ui->hints, "d", "puzzle of the day");
    hints_add(&ui->hints, "Esc", "back");
    pen = pen_on_line(canvas, palette, inner, inner.height - 1);
    hints_write(&ui->hints, &pen);
    canvas->cursor = cell_of(ui, list, selected);
}

static bool press_list(Ui *ui, Screen *screen, Input input)
{
    const PuzzleList *list = screen->state;
    int selected = screen->mark.choice;
    uint32_t code = input.key.code;
    int across = input_along(input, HEADING_RIGHT), down = input_along(input, HEADING_DOWN);
    Point cell = cell_of(ui, list, selected);
    int moved = floor_mod(selected + across, list->puzzles.count);
    if (code == KEYCODE_CLICK) {
        moved = nearest_to(ui, list, input.key.at);
    } else if (code == 'd') {
        moved = list->today;
    } else if (down != 0) {
        moved = nearest_to(ui, list, (Point){cell.column, cell.row + down});
    }
    if (code == KEYCODE_ENTER || (code == KEYCODE_CLICK && moved == selected)) {
        ui->request = (Request){.kind = REQUEST_PUZZLE, .row = selected};
    } else if (input_cancels(input) || code == 'q') {
        study_leave(ui, screen);
    }
    screen->mark.choice = moved < 0 ? selected : moved;
    return true;
}

static const ScreenType SCREEN_PUZZLES = {
    .state_size = sizeof(PuzzleList), .draw = draw_list, .press = press_list};

void ui_show_puzzles(Ui *ui, const PuzzleList *list, int selected)
{
    Screen *screen = ui_open(ui, &SCREEN_PUZZLES);
    *(PuzzleList *)screen->state = *list;
    screen->mark.choice = selected;
}

void puzzles_open(Ui *ui)
{
    ui->request = (Request){.kind = REQUEST_PUZZLES, .row = -1};
}
