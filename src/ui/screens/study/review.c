#include "ui/screens/study/review.h"

#include "base/text.h"
#include "pilot/review/reason.h"
#include "ui/draw/pen.h"
#include "ui/map/animation.h"
#include "ui/map/map.h"
#include "ui/screens/notice.h"
#include "ui/screens/study/act.h"
#include "ui/screens/study/life_chart.h"
#include "ui/text/narrate.h"

typedef struct {
    Review *review;
    const char *no_retry;
    int moment;
    int act;   /* how many of the moment's have been played on the boards */
    int frame; /* of the latest of those; or 0 */
    bool is_working;
} ReviewPage;

enum {
    ROOMY_ROWS = 32,
    WIDE_COLUMNS = 110,
};

static const Moment *moment_of(const ReviewPage *page)
{
    const Findings *findings = review_findings(page->review);
    return page->moment < findings->moment_count ? findings->moments[page->moment] : NULL;
}

static const View *view_in(const Moment *moment, const Course *course, int act)
{
    return act > 0 ? &course->views[act - 1] : &moment->before;
}

static void draw_heading(const ReviewPage *page, Pen pen)
{
    const Findings *findings = review_findings(page->review);
    const Moment *moment = moment_of(page);
    if (findings->percent < 100) {
        pen_write_right(&pen, INK_WARNING, page->is_working ? "Searching: %d%%" : "Stopped at %d%%",
                        findings->percent);
    } else {
        pen_write_right(&pen, INK_FAINT, "Life over the run, by depth");
    }
    pen_text(&pen, INK_TITLE, "Review");
    if (moment) {
        pen_write(&pen, INK_STRONG, "  Moment %c", 'A' + page->moment);
        pen_write(&pen, INK_PLAIN, "   Depth %d, turn %d", moment->before.place.depth,
                  moment->before.turn);
    }
}

static void draw_caption(const Ui *ui, const ReviewPage *page, const Course *course, Rect bar,
                         Canvas *canvas)
{
    const Moment *moment = moment_of(page);
    const Palette *palette = &ui->display.palette;
    bool is_better = course == &moment->better;
    const View *view = view_in(moment, course, page->act);
    Color color = is_better ? COLOR_LEAF : COLOR_SCARLET;
    Style style =
        palette_is_rich(palette) ? palette_band(palette, color) : palette_badge(palette, color);
    int left = int_max(view_in(moment, course, moment->act_count)->player.life, 0);
    Wording life = left > 0 ? worded("life %d", left) : worded("dead");
    Buffer text = {0};
    buffer_add_text(&text, is_better ? "Better" : "Played");
    if (page->act < moment->act_count) {
        life = worded("life %d→%d", view->player.life, left);
        buffer_add_text(&text, ": ");
        act_say(view, ui->display.layout, course->acts[page->act], &text);
    }
    canvas_fill(canvas, bar, ' ', style);
    style.flags |= palette_is_rich(palette) ? STYLE_BOLD : 0;
    int room = bar.width - text_width(life.text) - 1;
    canvas_text(canvas, (Point){bar.left + 1, bar.top}, room - 2, style, text.bytes);
    canvas_text(canvas, (Point){bar.left + room, bar.top}, bar.width, style, life.text);
    buffer_free(&text);
}

/* Each board shows the act that comes next on it. */
static void draw_course(const Ui *ui, const ReviewPage *page, const Course *course, Rect rect,
                        Canvas *canvas)
{
    const Moment *moment = moment_of(page);
    const View *view = view_in(moment, course, page->act);
    Overlay overlay = {.frame = page->frame <= animation_frames(view) ? page->frame : 0};
    if (page->act < moment->act_count && page->frame == 0) {
        overlay.has_cursor = true;
        overlay.cursor = act_hex(view, course->acts[page->act]);
    }
    Layout layout = ui->display.layout;
    if (layout == LAYOUT_GRAND || (layout == LAYOUT_WIDE && ui->window.width < WIDE_COLUMNS)) {
        layout--;
    }
    draw_caption(ui, page, course, (Rect){rect.left, rect.top, rect.width, 1}, canvas);
    Rect board = {rect.left, rect.top + 1, rect.width, rect.height - 1};
    canvas->cursor = map_draw_about(&ui->display.palette, layout, view, &overlay,
                                    moment->before.player.at, board, canvas);
}

static void write_verdict(const Ui *ui, const ReviewPage *page, Buffer *out)
{
    const Findings *findings = review_findings(page->review);
    const Moment *moment = moment_of(page);
    if (ui->note.length > 0) {
        buffer_add_text(out, ui->note.bytes);
        return;
    }
    if (moment) {
        const char *directions[DIRECTION_COUNT];
        for (Direction way = DIRECTION_E; way <= DIRECTION_NE; way++) {
            directions[way] = layout_direction_name(ui->display.layout, way);
        }
        char reason[REASON_SIZE];
        reason_words(moment, directions, reason);
        buffer_add_text(out, reason);
    } else if (findings->percent == 100) {
        buffer_add_text(out, "No better line was found.");
    }
    if (page->moment == 0) {
        buffer_printf(out, "%s%s%s%s", *findings->lost ? " " : "", findings->lost,
                      *findings->unused ? " " : "", findings->unused);
    }
}

static void add_hints(Ui *ui, const ReviewPage *page)
{
    const Moment *moment = moment_of(page);
    if (page->is_working) {
        hints_add(&ui->hints, "Any key", "stops the search");
        return;
    }
    if (moment) {
        hints_add(&ui->hints, "Space", page->act < moment->act_count ? "play the act" : "again");
        hints_add(&ui->hints, "Tab", "next moment");
    }
    if (moment && !page->no_retry) {
        hints_add(&ui->hints, "Enter", "try it from here");
    }
    hints_add(&ui->hints, "Esc", "back");
    if (review_findings(page->review)->percent < 100) {
        hints_add(&ui->hints, "s", "search on");
    }
}

static void draw_review(Ui *ui, const Screen *screen, Canvas *canvas)
{
    const ReviewPage *page = screen->state;
    const Palette *palette = &ui->display.palette;
    Rect inner = rect_inset(ui->window, 1, 0);
    Rect chart = {inner.left, 1, inner.width, inner.height >= ROOMY_ROWS ? 5 : 3};
    Buffer verdict = {0};
    write_verdict(ui, page, &verdict);
    int lines = int_max(canvas_wrap_height(buffer_text(&verdict), inner.width), 2);
    Rect foot = {inner.left, inner.height - 1 - lines, inner.width, lines};
    int top = chart.top + chart.height, half = (ui->window.width - 1) / 2;

    canvas_fill(canvas, ui->window, ' ', palette_surface(palette, SURFACE_PANEL));
    draw_heading(page, pen_on_line(canvas, palette, inner, 0));
    life_chart_draw(review_findings(page->review), page->moment, palette, chart, canvas);
    const Moment *moment = moment_of(page);
    if (moment) {
        canvas_fill(canvas, (Rect){half, top, 1, foot.top - top}, U'│',
                    palette_ink(palette, INK_BORDER));
        draw_course(ui, page, &moment->played, (Rect){0, top, half, foot.top - top}, canvas);
        draw_course(ui, page, &moment->better,
                    (Rect){ui->window.width - half, top, half, foot.top - top}, canvas);
        canvas_wrap(canvas, foot, 0, palette_ink(palette, INK_STRONG), buffer_text(&verdict));
    } else {
        foot.top = (top + foot.top) / 2;
        pen_centre(canvas, foot, palette_ink(palette, INK_STRONG), buffer_text(&verdict));
    }
    buffer_free(&verdict);
    add_hints(ui, page);
    Pen pen = pen_on_line(canvas, palette, inner, inner.height - 1);
    hints_write(&ui->hints, &pen);
}

static int frames_in(const ReviewPage *page)
{
    const Moment *moment = moment_of(page);
    return int_max(animation_frames(view_in(moment, &moment->played, page->act)),
                   animation_frames(view_in(moment, &moment->better, page->act)));
}

static void press_in_moment(Ui *ui, ReviewPage *page, Input input)
{
    int moments = review_findings(page->review)->moment_count;
    int acts = input.key.code == ' ' ? 1 : input_along(input, HEADING_RIGHT);
    int turned = input.key.code == KEYCODE_TAB ? 1 : input_along(input, HEADING_DOWN);
    if (input.key.code == KEYCODE_ENTER) {
        ui->request = (Request){.kind = REQUEST_RETRY, .row = page->moment};
    } else if (acts != 0) {
        page->act = floor_mod(page->act + acts, moment_of(page)->act_count + 1);
        bool animates = acts > 0 && page->act > 0 && ui_animates(ui) && frames_in(page) > 0;
        page->frame = animates ? 1 : 0;
    } else if (turned != 0) {
        page->moment = floor_mod(page->moment + turned, moments);
        page->act = 0;
    }
}

static bool press_review(Ui *ui, Screen *screen, Input input)
{
    ReviewPage *page = screen->state;
    bool was_working = page->is_working;
    page->is_working = !was_working && input.key.code == 's';
    page->frame = 0;
    if (input_cancels(input) || input.key.code == 'q') {
        if (!was_working) {
            study_leave(ui, screen);
        }
    } else if (input.key.code == KEYCODE_ENTER && page->no_retry) {
        ui_say(ui, "%s", page->no_retry);
    } else if (moment_of(page)) {
        press_in_moment(ui, page, input);
    }
    return true;
}

static int review_delay(const Ui *ui, const Screen *screen)
{
    (void)ui;
    const ReviewPage *page = screen->state;
    if (page->frame > 0) {
        return 2 * ANIMATION_FRAME_MS;
    }
    return page->is_working ? 0 : UI_NO_WAKE;
}

static void go_on(Ui *ui, Screen *screen)
{
    (void)ui;
    ReviewPage *page = screen->state;
    if (page->frame > 0) {
        page->frame = page->frame < frames_in(page) ? page->frame + 1 : 0;
    } else {
        page->is_working = review_work(page->review);
    }
}

static const ScreenType SCREEN_REVIEW = {.state_size = sizeof(ReviewPage),
                                         .draw = draw_review,
                                         .press = press_review,
                                         .delay = review_delay,
                                         .wake = go_on};

void ui_show_review(Ui *ui, Review *review, int moment, const char *no_retry)
{
    *(ReviewPage *)ui_open(ui, &SCREEN_REVIEW)->state =
        (ReviewPage){.review = review,
                     .no_retry = no_retry,
                     .moment = moment,
                     .is_working = review_findings(review)->percent < 100};
}
