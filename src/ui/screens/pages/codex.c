/* All that has been met in any run, the feats, and the rules. */
#include <stdlib.h>
#include <strings.h>

#include "content/describe/describe.h"
#include "ui/hud/widgets/lore.h"
#include "ui/screens/pages/page.h"
#include "ui/screens/screen.h"
#include "ui/screens/verbs.h"
#include "ui/text/rulebook.h"

static const struct {
    const char *name;
    DefKind kind;
} SHELVES[] = {
    {"Monsters", DEF_MONSTER}, {"Elites", DEF_MUTATION}, {"Items", DEF_ITEM}, {"Boons", DEF_BOON},
    {"Terrain", DEF_TERRAIN},  {"Omens", DEF_OMEN},      {"Feats", DEF_FEAT},
};

enum {
    RULES_TAB = COUNT_OF(SHELVES),
    TALL_WINDOW = 34,
};

static bool is_known(const Ui *ui, DefKind kind, DefId id)
{
    const View *view = ui->play.view;
    if (kind == DEF_FEAT) {
        return profile_get(ui->profile, PROFILE_FEAT, ui_content(ui)->feats[id].def.id) > 0 ||
               (view && journey_has_feat(&view->journey, id));
    }
    return (view && journal_has_met(&view->journal, kind, id)) ||
           profile_has_met(ui->profile, ui_content(ui), kind, id);
}

static int compare_names(const void *a, const void *b)
{
    const SheetRow *first = a, *second = b;
    int order = strcasecmp(first->text, second->text);
    return order != 0 ? order : first->value - second->value;
}

/* Feats are all listed, since they are there to be aimed at. Returns how many are known. */
static int add_shelf(const Ui *ui, DefKind kind, Sheet *sheet)
{
    const View *view = ui->play.view;
    int known = 0;
    for (DefId id = 0; id < ui_content(ui)->counts[kind]; id++) {
        const Look *look = &content_def(ui_content(ui), kind, id)->look;
        bool is_met = is_known(ui, kind, id);
        bool has_glyph = kind == DEF_MONSTER || kind == DEF_ITEM || kind == DEF_TERRAIN;
        int kills = kind == DEF_MONSTER && view ? view->journal.kills[id] : 0;
        const char *star = kind == DEF_FEAT && is_met ? "★" : NULL;
        const char *aside = kills > 0 ? sheet_text(sheet, "%d slain", kills) : star;
        if (is_met || kind == DEF_FEAT) {
            sheet_add(sheet,
                      (SheetRow){ROW_CHOICE, look->name, is_met ? INK_PLAIN : INK_FAINT,
                                 .look = has_glyph ? look : NULL, .aside = aside, .value = id});
        }
        known += is_met;
    }
    if (sheet->count == 0) {
        sheet_prose(sheet, INK_FAINT, "None met so far. Each is written here when you meet it.");
    } else if (kind != DEF_FEAT) {
        qsort(sheet->rows, (size_t)sheet->count, sizeof *sheet->rows, compare_names);
    }
    return known;
}

static void add_rules(Sheet *sheet, const Content *content)
{
    Buffer text = {0};
    const char *heading;
    for (int i = 0; (heading = rulebook_tell(i, &text)) != NULL; i++) {
        sheet_heading(sheet, heading);
        sheet_prose(sheet, INK_PLAIN, text.bytes);
    }
    sheet_heading(sheet, "Ranks");
    sheet_prose(sheet, INK_PLAIN,
                "A win opens the next rank, which adds its rule to those below it.");
    for (DefId id = 0; id < content->counts[DEF_RANK]; id++) {
        buffer_cut(&text, 0);
        describe_def(content, DEF_RANK, id, &text);
        sheet_add(sheet,
                  (SheetRow){ROW_PROSE,
                             sheet_text(sheet, "%.*s", (int)text.length - 1, buffer_text(&text)),
                             .key = sheet_text(sheet, "%2d", content->ranks[id].number)});
    }
    buffer_free(&text);
}

static void fill_codex(Ui *ui, const Screen *screen, Panel *panel)
{
    bool is_tall = ui->window.height >= TALL_WINDOW;
    panel->title = "Codex";
    panel->width = is_tall ? PANEL_WIDE + 14 : PANEL_WIDE;
    for (int tab = 0; tab < COUNT_OF(SHELVES); tab++) {
        panel->tabs[tab] = SHELVES[tab].name;
    }
    panel->tabs[RULES_TAB] = "Rules";
    hints_add(&panel->hints, "Tab", "next part");
    hints_add(&panel->hints, "Esc", "back");
    if (screen->mark.tab == RULES_TAB) {
        add_rules(&panel->body, ui_content(ui));
        return;
    }
    DefKind kind = SHELVES[screen->mark.tab].kind;
    int known = add_shelf(ui, kind, &panel->body);
    panel->title = sheet_text(&panel->body, "Codex: %d of %d", known, ui_content(ui)->counts[kind]);
    panel->list_width = 26;
    panel->detail_rows = is_tall ? TALL_WINDOW - 6 : 20;
    if (sheet_choice_count(&panel->body) > 0) {
        hints_add(&panel->hints, "Enter", "whole page");
    }
}

static void describe_entry(Ui *ui, const Screen *screen, int id, Sheet *detail)
{
    lore_add(detail, ui_content(ui), ui->play.view, SHELVES[screen->mark.tab].kind, id);
}

static void pick_entry(Ui *ui, Screen *screen, int id)
{
    page_open(ui, SHELVES[screen->mark.tab].kind, id);
}

static const ScreenType SCREEN_CODEX = {
    .fill = fill_codex, .describe = describe_entry, .pick = pick_entry};

void codex_open(Ui *ui)
{
    ui_open(ui, &SCREEN_CODEX);
}
