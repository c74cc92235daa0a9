/* The turning points of a run: its kit, its boons and its end. */
#include <string.h>

#include "ui/hud/lore.h"
#include "ui/screens/modes.h"
#include "ui/text/narrate.h"

/* No key that steps picks anything here, since the player may still be walking. */
static void fill_shrine(Ui *ui, const Screen *screen, Panel *panel)
{
    (void)screen;
    const View *view = ui->view;
    panel->title = "The shrine offers one boon";
    panel->width = PANEL_PAGE;
    panel->detail_rows = 7;
    panel_hint(panel, "Enter", "take it");
    panel_hint(panel, "Esc", "decide later");
    for (int i = 0; i < view->offer_count; i++) {
        const Def *boon = &view->content->boons[view->offer[i]].def;
        sheet_add(&panel->body, (SheetRow){ROW_CHOICE, lore_title(&panel->body, boon->look.name),
                                           .ink = INK_STRONG, .value = i});
        sheet_add(&panel->body, (SheetRow){ROW_PROSE, boon->text, .key = ""});
    }
}

static void describe_boon(Ui *ui, const Screen *screen, int choice, Sheet *detail)
{
    (void)screen;
    lore_add_illustrated_rules(detail, ui->view->content, DEF_BOON, ui->view->offer[choice]);
}

static void pick_boon(Ui *ui, Screen *screen, int choice)
{
    (void)screen;
    ui_play(ui, (Command){.kind = COMMAND_CHOOSE, .slot = choice});
}

const Mode MODE_SHRINE = {.fill = fill_shrine, .describe = describe_boon, .pick = pick_boon};

enum {
    TAB_RANDOM,
    TAB_DAILY,
};

static void fill_kits(Ui *ui, const Screen *screen, Panel *panel)
{
    (void)screen;
    const Content *content = ui->view->content;
    panel->title = "New run: choose a kit";
    panel->width = PANEL_WIDE;
    panel->list_width = 16;
    panel->detail_rows = 18;
    panel->tabs[TAB_RANDOM] = "A new barrow";
    panel->tabs[TAB_DAILY] = "Today's daily barrow";
    panel_hint(panel, "Enter", "start");
    panel_hint(panel, "Tab", "barrow");
    panel_hint(panel, "Esc", "back");
    for (DefId kit = 0; kit < content->counts[DEF_KIT]; kit++) {
        const char *name = lore_title(&panel->body, content->kits[kit].def.look.name);
        sheet_add(&panel->body, (SheetRow){ROW_CHOICE, name, .value = kit});
    }
}

static void describe_kit(Ui *ui, const Screen *screen, int kit, Sheet *detail)
{
    (void)screen;
    const Content *content = ui->view->content;
    lore_add(detail, ui->view, DEF_KIT, kit);
    Quantities items = content->kits[kit].items;
    for (int i = 0; i < items.count; i++) {
        const ItemDef *item = &content->items[items.entries[i].def];
        if (item->kind == ITEM_WEAPON) {
            sheet_heading(detail, lore_title(detail, item->def.look.name));
            lore_add_rules(detail, content, DEF_ITEM, items.entries[i].def);
        }
    }
}

static void pick_kit(Ui *ui, Screen *screen, int kit)
{
    ui->request = (Request){REQUEST_NEW_RUN, .kit = kit, .daily = screen->mark.tab == TAB_DAILY};
}

const Mode MODE_KITS = {.fill = fill_kits, .describe = describe_kit, .pick = pick_kit};

static void fill_give_up(Ui *ui, const Screen *screen, Panel *panel)
{
    (void)screen;
    panel->title = "Give up this run?";
    panel->width = 42;
    panel_hint(panel, "Enter", "give up");
    panel_hint(panel, "Esc", "play on");
    sheet_prose(&panel->body, INK_PLAIN,
                sheet_text(&panel->body,
                           "It will end here, at depth %d, for good. To stop for now and come "
                           "back to it, save and quit instead.",
                           ui->view->place.depth));
}

static bool press_give_up(Ui *ui, Screen *screen, Input input)
{
    (void)screen;
    if (input.key.code == KEYCODE_ENTER) {
        ui->request = (Request){REQUEST_PLAY, .command.kind = COMMAND_GIVE_UP};
        ui_close_all(ui);
    }
    return input.key.code == KEYCODE_ENTER;
}

const Mode MODE_GIVE_UP = {.fill = fill_give_up, .press = press_give_up};

/* The other values of the last screen's rows are Verbs. */
enum {
    ROW_LAST_TURNS = VERB_COUNT + 1,
    ROW_MAP,
};

static void add_summary(Sheet *sheet, const View *view)
{
    int kills = 0;
    for (DefId id = 0; id < view->content->counts[DEF_MONSTER]; id++) {
        kills += view->journal.kills[id];
    }
    Buffer text = {0};
    buffer_printf(&text, "You reached depth %d in ", view->place.depth);
    narrate_count(view->turn, "turn, with ", "turns, with ", &text);
    narrate_count(kills, "kill and ", "kills and ", &text);
    narrate_count(view->hero.boon_count, "boon.", "boons.", &text);
    sheet_prose(sheet, INK_PLAIN, buffer_text(&text));
    buffer_free(&text);
}

static void add_sequels(const Ui *ui, Sheet *sheet)
{
    if (ui->offers & OFFER_LAST_TURNS) {
        sheet_add(sheet,
                  (SheetRow){ROW_CHOICE, "See the last turns again", .value = ROW_LAST_TURNS});
    }
    if (ui_offers(ui, VERB_NEW_RUN)) {
        sheet_add(sheet, (SheetRow){ROW_CHOICE, "Start a new run", .value = VERB_NEW_RUN});
    }
    sheet_add(sheet, (SheetRow){ROW_CHOICE, "Look at the map", .value = ROW_MAP});
    if (ui_offers(ui, VERB_SCORES)) {
        sheet_add(sheet, (SheetRow){ROW_CHOICE, "Scores", .value = VERB_SCORES});
    }
    if (ui_offers(ui, VERB_WATCH)) {
        sheet_add(sheet, (SheetRow){ROW_CHOICE, verb_info(VERB_WATCH)->label, .value = VERB_WATCH});
    }
    sheet_add(sheet, (SheetRow){ROW_CHOICE, "Quit", .hotkey = keymap_key(&ui->keymap, VERB_QUIT, 0),
                                .value = VERB_QUIT});
}

static void fill_ending(Ui *ui, const Screen *screen, Panel *panel)
{
    static const struct {
        const char *title;
        Ink ink;
    } ENDINGS[OUTCOME_COUNT] = {
        [OUTCOME_WON] = {"Victory! You have won", INK_GOOD},
        [OUTCOME_DIED] = {"You have died", INK_HARM},
        [OUTCOME_GAVE_UP] = {"You have given up", INK_STRONG},
    };
    (void)screen;
    const View *view = ui->view;
    Sheet *sheet = &panel->body;
    panel->title = ENDINGS[view->ending.outcome].title;
    panel->width = PANEL_PAGE;
    panel_hint(panel, "Enter", "choose");
    panel_hint(panel, "Esc", "map");
    stage_panel_verb(panel, ui, VERB_QUIT, "quit");
    sheet_prose(sheet, ENDINGS[view->ending.outcome].ink, view->ending.story);
    sheet_gap(sheet);
    add_summary(sheet, view);
    const char *epilogue = buffer_text(&ui->epilogue);
    int headline = (int)strcspn(epilogue, "\n");
    sheet_prose(sheet, INK_STRONG, sheet_text(sheet, "%.*s", headline, epilogue));
    sheet_gap(sheet);
    add_sequels(ui, sheet);
    if (epilogue[headline]) {
        sheet_gap(sheet);
        sheet_prose(sheet, INK_FAINT, epilogue + headline + 1);
    }
}

static void pick_sequel(Ui *ui, Screen *screen, int value)
{
    (void)screen;
    if (value == ROW_LAST_TURNS) {
        ui->request.kind = REQUEST_LAST_TURNS;
    } else if (value == ROW_MAP) {
        ui_close(ui);
    } else {
        ui_do(ui, (Verb)value);
    }
}

const Mode MODE_ENDING = {.fill = fill_ending, .pick = pick_sequel};

void ui_set_epilogue(Ui *ui, const char *text)
{
    buffer_cut(&ui->epilogue, 0);
    buffer_add_text(&ui->epilogue, text);
}
