/* Drawing the open screens. */
#include <string.h>

#include "base/text.h"
#include "ui/hud/main_screen.h"
#include "ui/screens/modes.h"

void stage_hint(Stage *stage, const char *key, const char *label)
{
    int next = stage->hud.hint_count;
    if (next < COUNT_OF(stage->hints)) {
        text_copy(stage->hint_keys[next].text, sizeof(KeyName), key);
        stage->hints[next] = (KeyHint){stage->hint_keys[next].text, label};
        stage->hud.hint_count++;
    }
}

void stage_verb(Stage *stage, const Ui *ui, Verb verb, const char *label)
{
    if (keymap_key(&ui->keymap, verb, 0) != NO_KEY) {
        stage_hint(stage, ui_key_name(ui, verb).text, label);
    }
}

void stage_panel_verb(Panel *panel, const Ui *ui, Verb verb, const char *label)
{
    if (keymap_key(&ui->keymap, verb, 0) != NO_KEY) {
        panel_hint(panel, sheet_text(&panel->body, "%s", ui_key_name(ui, verb).text), label);
    }
}

/* The compass follows the pad that the player uses, where that has one character for a step. */
static void name_compass_keys(const Ui *ui, Stage *stage)
{
    for (int step = 0; step <= COMPASS_WAIT; step++) {
        Verb verb = step == COMPASS_WAIT
                        ? VERB_WAIT
                        : (Verb)layout_heading(ui->display.layout, (Direction)step);
        uint32_t code = keymap_key(&ui->keymap, verb, ui->pad);
        if (!key_is_text(code)) {
            code = keymap_key(&ui->keymap, verb, 0);
        }
        stage->compass_keys[step] = keyname_of(code);
        bool fits = canvas_text_width(stage->compass_keys[step].text) == 1;
        stage->hud.keys[step] = fits ? stage->compass_keys[step].text : NULL;
    }
}

/* What has been said since the last key goes under the screen's own note, in that note's tone. */
static void add_words(const Ui *ui, Stage *stage)
{
    if (stage->note.length == 0) {
        stage->hud.note_tone = ui->note_tone;
    } else if (ui->note.length > 0) {
        buffer_add_char(&stage->note, '\n');
    }
    buffer_add_text(&stage->note, buffer_text(&ui->note));
    stage->hud.note = stage->note.length ? stage->note.bytes : NULL;
    stage->hud.prompt = stage->prompt.length ? stage->prompt.bytes : NULL;
}

static void stage_free(Stage *stage)
{
    buffer_free(&stage->note);
    buffer_free(&stage->prompt);
}

static void draw_map(Ui *ui, const Screen *screen, Canvas *canvas)
{
    Stage stage = {.hud = {.view = ui->view, .overlay.flash_frame = ui->flash_frame}};
    Hud *hud = &stage.hud;
    hud->hints = stage.hints;
    name_compass_keys(ui, &stage);
    screen->mode->show(ui, screen, &stage);
    if (hud->view == ui->view) {
        hud->compass = ui_compass(ui);
    }
    if (screen != ui_top(ui)) {
        hud->hint_count = 0;
    } else {
        add_words(ui, &stage);
    }
    if (stage.whole_level) {
        main_screen_draw_overview(&ui->display, hud, canvas);
    } else {
        main_screen_draw(&ui->display, hud, canvas);
    }
    stage_free(&stage);
}

Panel stage_panel(Ui *ui)
{
    Panel panel = {0};
    ui_top(ui)->mode->fill(ui, ui_top(ui), &panel);
    panel.alone = !ui_shown_view(ui);
    return panel;
}

static void draw_panel(Ui *ui, Screen *screen, Canvas *canvas)
{
    Panel panel = stage_panel(ui);
    const SheetRow *selected = panel_selected(&panel, screen->mark);
    if (selected && screen->mode->describe) {
        screen->mode->describe(ui, screen, selected->value, &panel.detail);
    }
    panel_draw(&panel, &ui->display, &screen->mark, buffer_text(&ui->note), canvas);
    panel_free(&panel);
}

void stage_draw(Ui *ui, Canvas *canvas)
{
    int level = ui->depth - 1;
    while (level >= 0 && !ui->screens[level].mode->show) {
        level--;
    }
    if (level >= 0) {
        draw_map(ui, &ui->screens[level], canvas);
    }
    if (level < ui->depth - 1) {
        draw_panel(ui, ui_top(ui), canvas);
    }
}

/* Whether the hint has been drawn over that cell. */
static bool hint_covers(const KeyHint *hint, const Canvas *canvas, Point cell)
{
    char line[CANVAS_MAX_SIDE * UTF8_MAX + 1];
    char words[ENTRY_SIZE];
    canvas_row_text(canvas, cell.row, line, sizeof line);
    text_format(words, sizeof words, "%s %s", hint->key, hint->label);
    char *found = strstr(line, words);
    if (!found) {
        return false;
    }
    *found = '\0';
    int along = cell.column - canvas_text_width(line);
    return along >= 0 && along < canvas_text_width(words);
}

uint32_t stage_hinted_key(Ui *ui, Point cell)
{
    Canvas canvas = {0};
    canvas_reset(&canvas, ui->window.width, ui->window.height, ui->display.palette.charset);
    stage_draw(ui, &canvas);

    const Screen *screen = ui_top(ui);
    Stage stage = {.hud.view = ui->view};
    Panel panel = {0};
    if (screen->mode->show) {
        screen->mode->show(ui, screen, &stage);
    } else {
        panel = stage_panel(ui);
    }
    const KeyHint *hints = screen->mode->show ? stage.hints : panel.hints;
    int most = screen->mode->show ? COUNT_OF(stage.hints) : COUNT_OF(panel.hints);
    uint32_t code = NO_KEY;
    for (int i = 0; i < most && hints[i].key; i++) {
        uint32_t named = NO_KEY;
        if (hint_covers(&hints[i], &canvas, cell) && keyname_read(hints[i].key, &named)) {
            code = named;
        }
    }
    stage_free(&stage);
    panel_free(&panel);
    canvas_free(&canvas);
    return code;
}
