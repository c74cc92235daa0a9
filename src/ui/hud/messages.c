#include "ui/hud/messages.h"

#include "base/text.h"
#include "ui/draw/pen.h"
#include "ui/map/tint.h"

enum {
    WORDS_SIZE = MESSAGE_SIZE + 16,
    PROMPT_GAP = 2,
    LINGER_TURNS = 4, /* for which an old message stays */
};

static void message_words(const Message *message, char words[WORDS_SIZE])
{
    if (message->repeats > 1) {
        text_format(words, WORDS_SIZE, "%s (×%d)", message->text, message->repeats);
    } else {
        text_copy(words, WORDS_SIZE, message->text);
    }
}

static int message_width(const Message *message)
{
    char words[WORDS_SIZE];
    message_words(message, words);
    return text_width(words);
}

/* The age of the oldest message that can share a line with the one of age `newest`. */
static int line_start(const Log *log, int newest, int width)
{
    int age = newest;
    int used = message_width(log_message(log, age));
    for (; age + 1 < log_count(log); age++) {
        const Message *older = log_message(log, age + 1);
        used += 1 + message_width(older);
        if (older->turn != log_message(log, newest)->turn || used > width) {
            break;
        }
    }
    return age;
}

/* Where the old cannot be dimmed, the new are bold. */
static Style message_style(const Palette *palette, const View *view, const Message *message)
{
    Style old = palette_ink(palette, INK_FAINT);
    if (message->turn != view->turn) {
        return old;
    }
    Style style = palette_tone(palette, message->tone);
    style.flags |= old.fore == 0 && !palette->lean ? STYLE_BOLD : 0;
    return style;
}

/* Draws the messages from `oldest` to `newest` at the foot of `rect`. Returns the lines taken. */
static int draw_line(const Palette *palette, const View *view, int oldest, int newest, Rect rect,
                     Canvas *canvas)
{
    int lines = 1;
    for (int age = oldest; age >= newest; age--) {
        const Message *message = log_message(&view->log, age);
        Style style = message_style(palette, view, message);
        char words[WORDS_SIZE];
        message_words(message, words);
        lines = int_max(canvas_wrap_height(words, rect.width), 1);
        int shown = int_min(lines, rect.height);
        Rect place = {rect.left, rect.top + rect.height - shown, rect.width, shown};
        canvas_wrap(canvas, place, lines - shown, style, words);
        int used = text_width(words) + 1;
        rect.left += used;
        rect.width -= used;
    }
    return lines;
}

static bool is_letter_at(const Canvas *canvas, Point at)
{
    return text_is_alphanumeric(canvas_get(canvas, at).character);
}

/* Gives a name its foe's tint, wherever it stands whole on a line. */
static void tint_name(const char *name, Style style, Rect line, Canvas *canvas)
{
    for (Point at = {line.left, line.top}; at.column < line.left + line.width; at.column++) {
        int length = 0;
        while (name[length] && canvas_get(canvas, (Point){at.column + length, at.row}).character ==
                                   (unsigned char)name[length]) {
            length++;
        }
        if (!name[length] && !is_letter_at(canvas, (Point){at.column - 1, at.row}) &&
            !is_letter_at(canvas, (Point){at.column + length, at.row})) {
            canvas_text(canvas, at, length, style, name);
        }
    }
}

/* A name is tinted only if one attacker has it. */
static void tint_attackers(const Palette *palette, const View *view, Rect rect, Canvas *canvas)
{
    for (const Foe *foe = view->foes; foe < view->foes + view->foe_count; foe++) {
        if (!view_threat_of(view, foe->actor.id, NULL)) {
            continue;
        }
        int attackers = 0;
        for (int i = 0; i < view->foe_count; i++) {
            attackers += text_same(view->foes[i].look.name, foe->look.name) &&
                         view_threat_of(view, view->foes[i].actor.id, NULL);
        }
        for (int row = 0; attackers == 1 && row < rect.height; row++) {
            tint_name(foe->look.name, palette_color(palette, tint_of_foe(view, foe)),
                      (Rect){rect.left, rect.top + row, rect.width, 1}, canvas);
        }
    }
}

/* A lean display shows this turn's messages alone, so that none is sent twice. */
void messages_draw(const Palette *palette, const View *view, Rect rect, Canvas *canvas)
{
    const Log *log = &view->log;
    rect.width--; /* for the sign that there is more */
    Point corner = {rect.left + rect.width, rect.top};
    bool has_lines = rect.height > 0;
    int age = 0;
    Rect news = {rect.left, rect.top + rect.height, rect.width, 0};
    int oldest_turn = view->turn - (palette->lean ? 0 : LINGER_TURNS);
    while (age < log_count(log) && rect.height > 0 && log_message(log, age)->turn >= oldest_turn) {
        int oldest = line_start(log, age, rect.width);
        rect.height -= draw_line(palette, view, oldest, age, rect, canvas);
        if (log_message(log, age)->turn == view->turn) {
            int top = rect.top + int_max(rect.height, 0);
            news = (Rect){news.left, top, news.width, news.top + news.height - top};
        }
        age = oldest + 1;
    }
    if (palette_is_rich(palette)) {
        tint_attackers(palette, view, news, canvas);
    }
    bool has_unread = age < log_count(log) && log_message(log, age)->turn == view->turn;
    if (has_lines && has_unread) {
        canvas_put(canvas, corner, L'↑', palette_ink(palette, INK_KEY));
    }
}

int messages_note_height(const Hud *hud, int width)
{
    return hud->note.length > 0 ? canvas_wrap_height(hud->note.bytes, width) : 0;
}

void messages_draw_note(const Palette *palette, const Hud *hud, Rect rect, Canvas *canvas)
{
    canvas_fill(canvas, rect, ' ', palette_surface(palette, SURFACE_SCREEN));
    canvas_wrap(canvas, rect, 0, palette_tone(palette, hud->note_tone), buffer_text(&hud->note));
    if (messages_note_height(hud, rect.width) > rect.height) {
        canvas_put(canvas, (Point){rect.left + rect.width - 1, rect.top + rect.height - 1}, U'…',
                   palette_ink(palette, INK_KEY));
    }
}

void messages_draw_hints(const Palette *palette, Hud *hud, Rect rect, Canvas *canvas)
{
    Pen pen = pen_on_line(canvas, palette, rect, 0);
    if (hud->prompt.length > 0) {
        pen_text(&pen, INK_STRONG, hud->prompt.bytes);
        pen_skip(&pen, PROMPT_GAP);
    }
    hints_write(&hud->hints, &pen);
}
