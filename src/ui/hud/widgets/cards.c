#include "ui/hud/widgets/cards.h"

#include "base/text.h"
#include "ui/draw/pen.h"

enum {
    NARROWEST = 24,
    WIDEST = 38,
    TALLEST = 21,
    SHORTEST_STACKED = 16, /* for there to be two rows */
    GAP = 1,
    MARGIN = 1, /* for the arrows that say that there are more */
};

typedef struct {
    int columns, rows;
    int first; /* of the page that the selected card is on */
    Rect card; /* the first one's */
} Spread;

static Spread spread_of(const Hand *hand)
{
    Rect room = rect_inset(hand->room, MARGIN, 0);
    int fit = int_clamp((room.width + GAP) / (NARROWEST + GAP), 1, hand->count);
    int rows = fit < hand->count && room.height > 2 * SHORTEST_STACKED ? 2 : 1;
    int pages = (hand->count + fit * rows - 1) / (fit * rows);
    Spread spread = {.columns = (hand->count + pages * rows - 1) / (pages * rows), .rows = rows};
    spread.first = hand->selected - hand->selected % (spread.columns * rows);
    int width = int_min((room.width + GAP) / spread.columns - GAP, WIDEST);
    int height = int_min((room.height + GAP) / rows - GAP, TALLEST);
    spread.card = (Rect){room.left + (room.width + GAP - spread.columns * (width + GAP)) / 2,
                         room.top + (room.height + GAP - rows * (height + GAP)) / 2, width, height};
    return spread;
}

static int page_end(const Hand *hand, const Spread *spread)
{
    return int_min(spread->first + spread->columns * spread->rows, hand->count);
}

static Rect card_rect(const Spread *spread, int nth)
{
    Rect rect = spread->card;
    rect.left += (nth - spread->first) % spread->columns * (rect.width + GAP);
    rect.top += (nth - spread->first) / spread->columns * (rect.height + GAP);
    return rect;
}

static void draw_band(Rect line, Style style, const char *text, Canvas *canvas)
{
    canvas_fill(canvas, line, ' ', style);
    pen_centre(canvas, line, style, text);
}

/* The picture has what the words leave, which is the same on each card so that they line up. */
static void draw_face(const Card *card, int text_lines, Rect inside, const Palette *palette,
                      Canvas *canvas)
{
    int spare = inside.height - 2 - text_lines;
    int gap = spare >= 11 ? 1 : 0;
    Rect picture = {inside.left, inside.top + 1 + gap, inside.width,
                    spare - 3 * gap - (spare == 8)};
    Style accent = palette_color(palette, card->color);
    pen_centre(canvas, (Rect){inside.left, inside.top + gap, inside.width, 1}, accent, card->kind);
    if (card->picture && picture.height >= 3) {
        Layout zoom =
            illustration_zoom(card->picture, palette_is_rich(palette) ? LAYOUT_WIDE : LAYOUT_CLOSE,
                              picture.width, picture.height);
        illustration_draw(card->picture, palette, zoom, picture, canvas);
    }
    Rect text = {inside.left, picture.top + (card->picture ? int_max(picture.height, 0) : 1),
                 inside.width, int_min(text_lines, inside.height - 2)};
    pen_centre(canvas, text, palette_ink(palette, INK_PLAIN), card->text);
    accent.flags |= STYLE_BOLD;
    pen_centre(canvas, (Rect){inside.left, inside.top + inside.height - 1 - gap, inside.width, 1},
               accent, card->figures);
}

static void draw_frame(const Card *card, const char *verb, Rect rect, const Palette *palette,
                       Canvas *canvas)
{
    Style band = verb ? palette_badge(palette, card->color) : palette_color(palette, card->color);
    band.back = verb ? band.back : palette_surface(palette, SURFACE_RAISED).back;
    Style edge = verb ? palette_color(palette, card->color) : palette_ink(palette, INK_BORDER);
    Rect head = {rect.left, rect.top, rect.width, 1};
    Rect foot = {rect.left, rect.top + rect.height - 1, rect.width, 1};
    if (palette_is_rich(palette)) {
        edge.back = palette_surface(palette, SURFACE_PANEL).back;
        canvas_fill(canvas, rect, ' ', (Style){.back = edge.back});
        canvas_fill(canvas, (Rect){rect.left, rect.top, 1, rect.height}, U'▏', edge);
        canvas_fill(canvas, (Rect){rect.left + rect.width - 1, rect.top, 1, rect.height}, U'▕',
                    edge);
    } else {
        canvas_box(canvas, rect, edge, NULL, band);
    }
    char words[64] = "";
    if (verb) {
        text_format(words, sizeof words, "▸ %s ◂", verb);
    }
    band.flags |= palette_is_rich(palette) ? STYLE_BOLD : 0; /* elsewhere bold black is grey */
    if (verb || palette_is_rich(palette)) {
        draw_band(head, band, card->title, canvas);
        draw_band(foot, band, words, canvas);
    } else {
        text_format(words, sizeof words, " %s ", card->title);
        canvas_text(canvas,
                    (Point){rect.left + int_max(rect.width - text_width(words), 0) / 2, rect.top},
                    rect.width, band, words);
    }
    if (verb) {
        canvas->cursor = (Point){rect.left, rect.top};
    }
}

Rect cards_draw(const Hand *hand, const Palette *palette, Canvas *canvas)
{
    Spread spread = spread_of(hand);
    int end = page_end(hand, &spread);
    int text_lines = 0;
    for (int i = spread.first; i < end; i++) {
        text_lines =
            int_max(text_lines, canvas_wrap_height(hand->cards[i].text, spread.card.width - 2));
    }
    for (int i = spread.first; i < end; i++) {
        Rect rect = card_rect(&spread, i);
        draw_frame(&hand->cards[i], i == hand->selected ? hand->verb : NULL, rect, palette, canvas);
        draw_face(&hand->cards[i], text_lines, rect_inset(rect, 1, 1), palette, canvas);
    }
    Rect used = {spread.card.left, spread.card.top,
                 spread.columns * (spread.card.width + GAP) - GAP,
                 spread.rows * (spread.card.height + GAP) - GAP};
    int middle = used.top + used.height / 2;
    if (spread.first > 0) {
        canvas_put(canvas, (Point){used.left - MARGIN, middle}, U'◀',
                   palette_ink(palette, INK_KEY));
    }
    if (end < hand->count) {
        canvas_put(canvas, (Point){used.left + used.width + MARGIN - 1, middle}, U'▶',
                   palette_ink(palette, INK_KEY));
    }
    return used;
}

int cards_at(const Hand *hand, Point cell)
{
    Spread spread = spread_of(hand);
    int end = page_end(hand, &spread);
    for (int i = spread.first; i < end; i++) {
        if (rect_contains(card_rect(&spread, i), cell)) {
            return i;
        }
    }
    if (!rect_contains(hand->room, cell)) {
        return -1;
    }
    if (cell.column < spread.card.left) {
        return spread.first - 1;
    }
    int right = spread.card.left + spread.columns * (spread.card.width + GAP) - GAP;
    return cell.column >= right && end < hand->count ? end : -1;
}
