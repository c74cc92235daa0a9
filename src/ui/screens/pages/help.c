/* The keys in force, on one screen. */
#include "base/text.h"
#include "ui/screens/screen.h"
#include "ui/screens/verbs.h"

enum {
    PAD_SIDE = 3,
    PAD_GAP = 3,
};

static const Verb PAD[PAD_SIDE][PAD_SIDE] = {
    {(Verb)HEADING_UP_LEFT, (Verb)HEADING_UP, (Verb)HEADING_UP_RIGHT},
    {(Verb)HEADING_LEFT, VERB_WAIT, (Verb)HEADING_RIGHT},
    {(Verb)HEADING_DOWN_LEFT, (Verb)HEADING_DOWN, (Verb)HEADING_DOWN_RIGHT},
};

static KeyName pad_key(const Keymap *keymap, int pad, int row, int column)
{
    return keyname_of(keymap->keys[PAD[row][column]].codes[pad]);
}

static int column_width(const Keymap *keymap, int pad, int column)
{
    int width = 0;
    for (int row = 0; row < PAD_SIDE; row++) {
        width = int_max(width, text_width(pad_key(keymap, pad, row, column).text));
    }
    return width;
}

/* The pads stand side by side, each with its keys where they point. */
static void write_pad_row(const Keymap *keymap, int row, Buffer *line)
{
    for (int pad = 0; pad < VERB_MAX_KEYS; pad++) {
        int used = 0;
        for (int column = 0; column < PAD_SIDE; column++) {
            int width = column_width(keymap, pad, column);
            KeyName name = pad_key(keymap, pad, row, column);
            if (width > 0) {
                buffer_printf(line, "%s%*s ", name.text, width - text_width(name.text), "");
            }
            used += width;
        }
        buffer_printf(line, "%*s", used > 0 ? PAD_GAP - 1 : 0, "");
    }
    buffer_add_char(line, '\n');
}

/* Waiting has all its keys in the pads. */
static SheetRow verb_row(Sheet *sheet, const Keymap *keymap, Verb verb, int most_keys)
{
    Buffer keys = {0};
    int room = verb == VERB_WAIT ? 1 : most_keys;
    for (int i = 0; i < VERB_MAX_KEYS && room > 0; i++) {
        if (keymap->keys[verb].codes[i] != NO_KEY) {
            buffer_printf(&keys, "%s%s", keys.length ? " " : "",
                          keyname_of(keymap->keys[verb].codes[i]).text);
            room--;
        }
    }
    SheetRow row = {ROW_LINE, verb_info(verb)->label,
                    .key = sheet_text(sheet, "%s", buffer_text(&keys))};
    buffer_free(&keys);
    return row;
}

static void add_verbs(Sheet *sheet, const Keymap *keymap, int most_keys)
{
    SheetRow *rows = arena_new(&sheet->arena, VERB_COUNT, sizeof *rows);
    int count = 0;
    for (Verb verb = VERB_WAIT; verb < VERB_COUNT; verb++) {
        if (keymap_key(keymap, verb, 0) != NO_KEY) {
            rows[count++] = verb_row(sheet, keymap, verb, most_keys);
        }
    }
    int half = (count + 1) / 2;
    for (int i = 0; i < half; i++) {
        rows[i].beside = half + i < count ? &rows[half + i] : NULL;
        sheet_add(sheet, rows[i]);
    }
}

/* The six steps, each with its key, round the player. */
static const Illustration *picture_steps(const Ui *ui, Sheet *sheet)
{
    Illustration *picture = arena_new(&sheet->arena, 1, sizeof *picture);
    picture->pieces[picture->count++] = (Piece){{0, 0}, PIECE_TOKEN, COLOR_SNOW, "@"};
    for (Direction direction = DIRECTION_E; direction <= DIRECTION_NE; direction++) {
        Piece *piece = &picture->pieces[picture->count++];
        *piece = (Piece){hex_unit(direction), PIECE_FLOOR, COLOR_GOLD, ""};
        text_copy(piece->text, sizeof piece->text,
                  ui_key_name(ui, ui_step_verb(ui, direction)).text);
    }
    return picture;
}

static void add_signs(Sheet *sheet)
{
    static const char *const SIGNS[][2] = {
        {"→3", "Hit next turn, for 3"}, {"(7)", "Hit in two turns, for 7"},
        {"✓", "A safe step"},           {"-3", "A step that costs 3 life"},
        {"»4", "A step that deals 4"},  {"KO", "A step that kills"},
    };
    for (int i = 0; i < COUNT_OF(SIGNS); i += 2) {
        SheetRow *right = arena_new(&sheet->arena, 1, sizeof *right);
        *right = (SheetRow){ROW_LINE, SIGNS[i + 1][1], .key = SIGNS[i + 1][0]};
        sheet_add(sheet, (SheetRow){ROW_LINE, SIGNS[i][1], INK_STRONG, .key = SIGNS[i][0],
                                    .beside = right});
    }
}

static void fill_help(Ui *ui, const Screen *screen, Panel *panel)
{
    (void)screen;
    Sheet *sheet = &panel->body;
    bool roomy = regions_for(ui->window.width, ui->window.height).kind == REGIONS_FULL;
    bool is_honeycomb = ui->display.layout == LAYOUT_HONEYCOMB;
    panel->title =
        roomy ? "Help: go down, take the crown, get out alive. Moving is attacking" : "Help";
    panel->width = PANEL_WIDE;
    Buffer steps = {0};
    for (int row = 0; row < PAD_SIDE; row++) {
        write_pad_row(&ui->keymap, row, &steps);
    }
    if (roomy) {
        buffer_printf(&steps,
                      "\nA key steps the way it points, and with Shift runs. %s zigzag. Click to "
                      "step or travel; right-click to look.",
                      is_honeycomb ? "Left and right" : "Up and down");
    } else {
        buffer_add_text(&steps, "Step the way a key points; with Shift, run.");
    }
    sheet->zoom = is_honeycomb ? LAYOUT_HONEYCOMB : LAYOUT_CLOSE;
    sheet_add(sheet, (SheetRow){ROW_PROSE, arena_copy(&sheet->arena, steps.bytes),
                                .picture = roomy ? picture_steps(ui, sheet) : NULL});
    buffer_free(&steps);
    if (roomy) {
        add_signs(sheet);
    }
    if (ui->window.height != REGIONS_FULL_ROWS) { /* which has not a line to spare */
        sheet_gap(sheet);
    }
    add_verbs(sheet, &ui->keymap, roomy ? VERB_MAX_KEYS : 1);
}

static const ScreenType SCREEN_HELP = {.fill = fill_help};

void help_open(Ui *ui)
{
    ui_open(ui, &SCREEN_HELP);
}
