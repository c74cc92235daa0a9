#include "ui/screens/lobby/morgue_page.h"

#include <string.h>

#include "base/text.h"
#include "ui/screens/screen.h"

typedef struct {
    Score score;
    const char *text;
} MorguePage;

/* Lines of the map are mostly blanks, and are cut. Those of prose are wrapped. */
static SheetRow row_of(const char *line, bool follows_gap)
{
    int blanks = 0, length = (int)strlen(line);
    for (int i = 0; i < length; i++) {
        blanks += line[i] == ' ';
    }
    bool is_heading = follows_gap && blanks <= 1 && length > 0;
    return (SheetRow){length > 0 && blanks < length / 4 ? ROW_PROSE : ROW_LINE, line,
                      .ink = is_heading ? INK_TITLE : INK_PLAIN};
}

static void fill_morgue(Ui *ui, const Screen *screen, Panel *panel)
{
    (void)ui;
    const MorguePage *page = screen->state;
    Sheet *sheet = &panel->body;
    panel->title = sheet_text(sheet, "%s, %s", page->score.name, page->score.day);
    panel->width = PANEL_WIDE;
    hints_add(&panel->hints, "r", "replay");
    hints_add(&panel->hints, "v", "review");
    hints_add(&panel->hints, "Down", "scroll");
    hints_add(&panel->hints, "Esc", "back");
    bool follows_gap = false;
    for (const char *rest = page->text; *rest; rest = text_next_line(rest)) {
        size_t length = strcspn(rest, "\n");
        char *line = arena_text(&sheet->arena, rest, length);
        text_make_safe(line);
        sheet_add(sheet, row_of(line, follows_gap));
        follows_gap = length == 0;
    }
}

RequestKind morgue_page_request(uint32_t key)
{
    if (key == 'r') {
        return REQUEST_RECORDING;
    }
    return key == 'v' ? REQUEST_REVIEW : REQUEST_NONE;
}

static bool press_morgue(Ui *ui, Screen *screen, Input input)
{
    MorguePage *page = screen->state;
    ui->request = (Request){.kind = morgue_page_request(input.key.code), .score = &page->score};
    return ui->request.kind != REQUEST_NONE;
}

static const ScreenType SCREEN_MORGUE = {
    .state_size = sizeof(MorguePage), .fill = fill_morgue, .press = press_morgue};

void ui_show_morgue(Ui *ui, const Score *score, const char *text)
{
    Screen *screen = ui_open(ui, &SCREEN_MORGUE);
    *(MorguePage *)screen->state = (MorguePage){*score, arena_copy(&screen->arena, text)};
}
