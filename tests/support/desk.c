#include "support/desk.h"

#include <stdio.h>
#include <string.h>

#include "base/rng.h"
#include "base/text.h"
#include "config/settings_file.h"
#include "support/scene.h"
#include "support/test.h"

enum {
    ROW_SIZE = 1024,
    MOST_WAKES = 5000,
    MOST_ROWS = 200,
};

const char DESK_DATA[] =
    "[monster dummy]\nglyph = D\ncolor = sand\nlife = 9\nmind = rooted\ntext = Straw.\n"
    "[monster biter]\nglyph = B\ncolor = lime\nlife = 6\nmind = rooted\n"
    "attack bite = lane 1: damage 3\ntext = Mind its teeth.\n"
    "[monster slayer]\nglyph = S\ncolor = scarlet\nlife = 9\nmind = rooted\n"
    "attack smite = lane 1: damage 99\ntext = Keep away.\n"
    "[monster fuser]\nglyph = F\ncolor = orange\nlife = 9\nmind = rooted\n"
    "attack roast = fuse 2, cooldown 5 / lane 3: damage 8\ntext = Slow to light.\n"
    "[monster plodder]\nglyph = P\ncolor = moss\nlife = 9\ntraits = slow\ntext = In no hurry.\n"
    "[monster post]\nglyph = I\ncolor = grey\nlife = 9\nmind = rooted\ntraits = inert\ntext = "
    "Wood.\n"
    "[item pike]\nkind = weapon\ncolor = bone\nweight = 0\n"
    "on lunge skewer = cost 1 / lane 1: damage 4\ntext = Long.\n"
    "[item cudgel]\nkind = weapon\ncolor = brown\nweight = 0\narmour = 1\n"
    "on circle clout = cost 1 / target: damage 3\ntext = Stout.\n"
    "[item dart]\nkind = missile\ncolor = bone\nweight = 0\n"
    "throw prick = range 5 / target: damage 3\ntext = Sharp.\n"
    "[item rod]\nkind = wand\ncolor = ice\nweight = 0\ncount = 3\n"
    "fire blast = range 6 / disc 1: damage 2\ntext = Cold.\n"
    "[item potion]\nkind = flask\ncolor = pink\nweight = 0\n"
    "use drink = self: heal 5\ntext = Sweet.\n";

/* Kept here so that it counts as reachable until the test's process ends. */
static Desk current;
static Game *practice; /* that the interface has asked for */

Desk *desk_with_features(unsigned features, const char *config, const char *level)
{
    game_free(practice);
    practice = NULL;
    ui_free(current.ui);
    canvas_free(&current.canvas);
    Settings settings = settings_default();
    settings.view = VIEW_COMPACT; /* in which a row of hexes reads as a row of text */
    settings.hints = false;
    Buffer complaints = {0};
    settings_read(&settings, (Source){"config.ini", config, strlen(config)}, &complaints);
    current = (Desk){.game = scene_with(DESK_DATA, level), .ui = ui_new(&settings, features)};
    desk_resize(&current, 80, 24);
    ui_begin(current.ui, &current.game->view);
    ui_complain(current.ui, buffer_text(&complaints));
    buffer_free(&complaints);
    desk_draw(&current);
    return &current;
}

Desk *desk_configured(const char *config, const char *level)
{
    return desk_with_features(~0U, config, level);
}

Desk *desk_open(const char *level)
{
    return desk_configured("", level);
}

Desk *desk_with_game(Game *game)
{
    Desk *desk = desk_open("@ .\n");
    desk->game = practice = game;
    ui_begin(desk->ui, &game->view);
    desk_draw(desk);
    return desk;
}

void desk_draw(Desk *desk)
{
    AfterDraw after_draw = ui_draw(desk->ui, &desk->canvas);
    desk->after_draw.drop_keys |= after_draw.drop_keys;
    desk->after_draw.save_settings |= after_draw.save_settings;
    desk->after_draw.save_hints |= after_draw.save_hints;
    desk->after_draw.wake_first = after_draw.wake_first;
    desk->after_draw.wake_ms = after_draw.wake_ms;
}

void desk_resize(Desk *desk, int columns, int rows)
{
    ui_resize(desk->ui, columns, rows, (Abilities){.colors = 256});
    desk_draw(desk);
}

static void carry_out(Desk *desk, Request request)
{
    if (request.kind == REQUEST_PLAY) {
        Refusal refusal = game_play(desk->game, request.command);
        if (refusal == REFUSAL_NONE) {
            ui_played(desk->ui);
        } else {
            ui_refused(desk->ui, refusal);
        }
    } else if (request.kind == REQUEST_PRACTICE) {
        Game *old = practice;
        desk->game = practice = game_practice(request.content, 1, request.kit, request.plan);
        ui_begin(desk->ui, &practice->view);
        game_free(old);
        desk->request = request;
    } else if (request.kind != REQUEST_NONE) {
        desk->request = request;
    }
    desk_draw(desk);
}

void desk_tap(Desk *desk, Key key)
{
    desk->after_draw = (AfterDraw){0};
    desk->request = (Request){.kind = REQUEST_NONE};
    carry_out(desk, ui_key(desk->ui, key));
}

void desk_wake(Desk *desk)
{
    carry_out(desk, ui_wake(desk->ui));
}

void desk_rest(Desk *desk)
{
    for (int wakes = 0; desk->after_draw.wake_ms != UI_NO_WAKE; wakes++) {
        REQUIRE(wakes < MOST_WAKES, "the interface never comes to rest");
        desk_wake(desk);
    }
}

void desk_press(Desk *desk, uint32_t code)
{
    desk_tap(desk, (Key){.code = code});
    desk_rest(desk);
}

void desk_type(Desk *desk, const char *keys)
{
    for (; *keys; keys++) {
        desk_press(desk, (uint32_t)*keys);
    }
}

void desk_click(Desk *desk, uint32_t button, Point at)
{
    desk_tap(desk, (Key){.code = button, .at = at});
    desk_rest(desk);
}

/* The characters of a part of the screen, with each run of blanks and line ends made one blank. */
static void read_words(const Canvas *canvas, Rect rect, Buffer *out)
{
    for (int row = rect.top; row < rect.top + rect.height; row++) {
        for (int column = rect.left; column <= rect.left + rect.width; column++) {
            uint32_t character = canvas_get(canvas, (Point){column, row}).character;
            char bytes[UTF8_MAX];
            if (character != ' ' && column < rect.left + rect.width) {
                buffer_add(out, bytes, utf8_encode(character, bytes));
            } else if (out->length > 0 && out->bytes[out->length - 1] != ' ') {
                buffer_add_char(out, ' ');
            }
        }
    }
}

/* What is inside the border of the open panel; empty if there is none. */
static Rect panel_rect(const Canvas *canvas)
{
    Rect box = {0};
    for (int i = 0; i < canvas->columns * canvas->rows; i++) {
        Point at = {i % canvas->columns, i / canvas->columns};
        uint32_t character = canvas_get(canvas, at).character;
        if (character == U'┌' || character == U'╭') {
            box = (Rect){at.column, at.row, 0, 0};
        } else if (character == U'┘' || character == U'╯') {
            box.width = at.column - box.left + 1;
            box.height = at.row - box.top + 1;
        }
    }
    return rect_inset(box, 2, 1);
}

bool desk_shows(const Desk *desk, const char *text)
{
    Buffer words = {0};
    read_words(&desk->canvas, canvas_bounds(&desk->canvas), &words);
    read_words(&desk->canvas, panel_rect(&desk->canvas), &words);
    bool found = strstr(buffer_text(&words), text) != NULL;
    buffer_free(&words);
    return found;
}

static void require(const Desk *desk, bool holds, const char *complaint, const char *text)
{
    for (int row = 0; !holds && row < desk->canvas.rows; row++) {
        char line[ROW_SIZE];
        canvas_row_text(&desk->canvas, row, line, sizeof line);
        fprintf(stderr, "|%s\n", line);
    }
    REQUIRE(holds, "%s \"%s\"", complaint, text);
}

void desk_expect(const Desk *desk, const char *text)
{
    require(desk, desk_shows(desk, text), "the screen lacks", text);
}

void desk_expect_no(const Desk *desk, const char *text)
{
    require(desk, !desk_shows(desk, text), "the screen has", text);
}

/* The column at which a row has some text, or -1. */
static int column_of(const Desk *desk, int row, const char *text)
{
    char line[ROW_SIZE];
    canvas_row_text(&desk->canvas, row, line, sizeof line);
    char *found = strstr(line, text);
    if (!found) {
        return -1;
    }
    *found = '\0';
    return text_width(line);
}

Point desk_find(const Desk *desk, const char *text)
{
    int row = 0;
    while (row < desk->canvas.rows && column_of(desk, row, text) < 0) {
        row++;
    }
    require(desk, row < desk->canvas.rows, "no row has", text);
    return (Point){column_of(desk, row, text), row};
}

void desk_choose(Desk *desk, const char *text)
{
    for (int tries = 0; column_of(desk, desk->canvas.cursor.row, text) < 0; tries++) {
        require(desk, tries < MOST_ROWS, "the cursor never comes to", text);
        desk_press(desk, KEYCODE_DOWN);
    }
    desk_press(desk, KEYCODE_ENTER);
}

void desk_expect_at(const Desk *desk, int x, int y)
{
    char name[HEX_NAME_SIZE];
    hex_name((Hex){x, y}, name);
    require(desk, hex_equal(desk->game->view.player.at, (Hex){x, y}), "the player is not on", name);
}

uint64_t desk_hash(const Desk *desk)
{
    uint64_t hash = 0;
    for (int i = 0; i < desk->canvas.columns * desk->canvas.rows; i++) {
        hash = hash_number(hash, desk->canvas.cells[i].character);
    }
    return hash;
}

int desk_turn(const Desk *desk)
{
    return desk->game->view.turn;
}
