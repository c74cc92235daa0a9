/* The pack: what is in it, and what can be done with each thing. */
#include "ui/hud/widgets/lore.h"
#include "ui/screens/notice.h"
#include "ui/screens/pages/page.h"
#include "ui/screens/play/aim.h"
#include "ui/screens/play/command.h"
#include "ui/screens/screen.h"
#include "ui/screens/verbs.h"

enum {
    LIST_WIDTH = 31,
    FEWEST_ROWS = 22,
    MOST_ROWS = 32, /* a weapon with three steps, each with a large picture */
    MARGIN_ROWS = 6,
    DEED_READ_MORE = COMMAND_KIND_COUNT, /* the other values of an item's menu are CommandKinds */
};

static const ScreenType SCREEN_ITEM;

static const ItemDef *def_in(const View *view, int slot)
{
    return &view->content->items[view->hero.pack[slot].def];
}

static const char *count_words(Sheet *sheet, const View *view, int slot)
{
    Item item = view->hero.pack[slot];
    ItemKind kind = view->pack_kinds[slot];
    if (item.worn) {
        return kind == ITEM_WEAPON || kind == ITEM_SHIELD ? "in hand" : "worn";
    }
    if (kind == ITEM_WAND) {
        return sheet_text(sheet, "%d left", item.count);
    }
    return item.count > 1 ? sheet_text(sheet, "×%d", item.count) : "";
}

static bool is_ready(const View *view, int slot, CommandKind kind)
{
    return aim_action(view, slot, kind) && view->hero.pack[slot].count > 0;
}

/* A letter that moves through a list, or closes it, must not also pick from it. */
static bool is_taken(const Ui *ui, uint32_t letter)
{
    Input input = keymap_read(&ui->keymap, (Key){.code = letter});
    return input_along(input, HEADING_DOWN) != 0 || input.verb == VERB_INVENTORY ||
           input_cancels(input);
}

static uint32_t letter_of(const Ui *ui, int slot)
{
    int label = ui->play.view->hero.pack[slot].label;
    for (uint32_t letter = 'a'; letter <= 'z'; letter++) {
        if (!is_taken(ui, letter) && label-- == 0) {
            return letter;
        }
    }
    return NO_KEY;
}

static SheetRow lettered(Sheet *sheet, uint32_t letter, const char *text, int value)
{
    return (SheetRow){ROW_CHOICE, text, .key = sheet_text(sheet, "%s", keyname_of(letter).text),
                      .hotkey = letter, .value = value};
}

static void add_item(Sheet *sheet, const Ui *ui, int slot)
{
    const View *view = ui->play.view;
    SheetRow row = lettered(sheet, letter_of(ui, slot), view->pack_looks[slot].name, slot);
    row.look = &view->pack_looks[slot];
    row.aside = count_words(sheet, view, slot);
    sheet_add(sheet, row);
}

static void shape_panel(const Ui *ui, Panel *panel, const char *title, const char *enter)
{
    panel->title = title;
    panel->width = PANEL_WIDE;
    panel->list_width = LIST_WIDTH;
    panel->detail_rows = int_clamp(ui->window.height - MARGIN_ROWS, FEWEST_ROWS, MOST_ROWS);
    hints_add(&panel->hints, "Enter", enter);
    hints_add(&panel->hints, "Esc", "back");
}

static void describe_slot(Ui *ui, const Screen *screen, int slot, Sheet *detail)
{
    (void)screen;
    lore_add(detail, ui->play.view->content, ui->play.view, DEF_ITEM,
             ui->play.view->hero.pack[slot].def);
}

static void fill_inventory(Ui *ui, const Screen *screen, Panel *panel)
{
    (void)screen;
    const Hero *hero = &ui->play.view->hero;
    if (hero->item_count == 0) {
        *panel = (Panel){.title = "Inventory", .width = LIST_WIDTH};
        hints_add(&panel->hints, "Esc", "back");
        sheet_prose(&panel->body, INK_FAINT, "You carry nothing.");
        return;
    }
    shape_panel(ui, panel, "Inventory", "or a letter: use, equip, drop");
    hints_add(&panel->hints, sheet_text(&panel->body, "%d/%d", hero->item_count, PACK_SIZE),
              "carried");
    for (int slot = 0; slot < hero->item_count; slot++) {
        add_item(&panel->body, ui, slot);
    }
}

static void pick_slot(Ui *ui, Screen *screen, int slot)
{
    (void)screen;
    *(int *)ui_open(ui, &SCREEN_ITEM)->state = slot;
}

static const ScreenType SCREEN_INVENTORY = {
    .fill = fill_inventory, .describe = describe_slot, .pick = pick_slot};

static void add_deed(Sheet *sheet, const Ui *ui, uint32_t letter, const char *verb, int deed)
{
    sheet_add(sheet, lettered(sheet, is_taken(ui, letter) ? NO_KEY : letter,
                              lore_title(sheet, verb), deed));
}

/* The first is what the item is for, so that Enter does it. */
static void add_deeds(Sheet *sheet, const Ui *ui, int slot)
{
    const View *view = ui->play.view;
    const ItemDef *def = def_in(view, slot);
    if (item_kind_is_worn(def->kind)) {
        const char *equip = def->kind == ITEM_WEAPON ? "wield" : "wear";
        add_deed(sheet, ui, 'e', view->hero.pack[slot].worn ? "put away" : equip, COMMAND_EQUIP);
    }
    if (def->use) {
        add_deed(sheet, ui, 'u', def->use->verb, COMMAND_USE);
    }
    if (is_ready(view, slot, COMMAND_FIRE)) {
        add_deed(sheet, ui, 'f', "fire", COMMAND_FIRE);
    }
    if (def->throw) {
        add_deed(sheet, ui, 't', "throw", COMMAND_THROW);
    }
    add_deed(sheet, ui, 'd', "drop", COMMAND_DROP);
}

static void fill_item(Ui *ui, const Screen *screen, Panel *panel)
{
    int slot = *(int *)screen->state;
    shape_panel(ui, panel, lore_title(&panel->body, ui->play.view->pack_looks[slot].name), "do it");
    if (!ui_run_is_over(ui)) {
        add_deeds(&panel->body, ui, slot);
    }
    add_deed(&panel->body, ui, '?', "full description", DEED_READ_MORE);
}

static void describe_item(Ui *ui, const Screen *screen, int deed, Sheet *detail)
{
    (void)deed;
    describe_slot(ui, screen, *(int *)screen->state, detail);
}

static void pick_deed(Ui *ui, Screen *screen, int deed)
{
    int slot = *(int *)screen->state;
    if (deed == DEED_READ_MORE) {
        page_open(ui, DEF_ITEM, ui->play.view->hero.pack[slot].def);
    } else if (deed == COMMAND_FIRE || deed == COMMAND_THROW) {
        aim_open(ui, (CommandKind)deed, slot);
    } else {
        ui_play(ui, (Command){.kind = (CommandKind)deed, .slot = slot});
    }
}

static const ScreenType SCREEN_ITEM = {
    .state_size = sizeof(int), .fill = fill_item, .describe = describe_item, .pick = pick_deed};

static void fill_arms(Ui *ui, const Screen *screen, Panel *panel)
{
    CommandKind kind = *(CommandKind *)screen->state;
    panel->title = kind == COMMAND_FIRE ? "Fire what?" : "Throw what?";
    panel->width = PANEL_PAGE;
    panel->detail_rows = 6;
    hints_add(&panel->hints, "Enter", "or a letter: aim");
    hints_add(&panel->hints, "Esc", "back");
    for (int slot = 0; slot < ui->play.view->hero.item_count; slot++) {
        if (is_ready(ui->play.view, slot, kind)) {
            add_item(&panel->body, ui, slot);
        }
    }
}

static void describe_arms(Ui *ui, const Screen *screen, int slot, Sheet *detail)
{
    (void)screen;
    lore_add_rules(detail, ui->play.view->content, DEF_ITEM, ui->play.view->hero.pack[slot].def);
}

static void pick_arms(Ui *ui, Screen *screen, int slot)
{
    aim_open(ui, *(CommandKind *)screen->state, slot);
}

static const ScreenType SCREEN_ARMS = {.state_size = sizeof(CommandKind),
                                       .fill = fill_arms,
                                       .describe = describe_arms,
                                       .pick = pick_arms};

/* Once there has been a choice it is always asked for, or the letter that the player types from
 * habit would move the aim. */
static void arms_open(Ui *ui, CommandKind kind)
{
    const View *view = ui->play.view;
    int count = 0;
    int last = NO_SLOT;
    int choice = 0;
    for (int slot = 0; slot < view->hero.item_count; slot++) {
        if (is_ready(view, slot, kind)) {
            choice = view->hero.pack[slot].def == ui->play.last_shot ? count : choice;
            last = slot;
            count++;
        }
    }
    bool *asks = kind == COMMAND_FIRE ? &ui->play.asks_what_to_fire : &ui->play.asks_what_to_throw;
    *asks |= count > 1;
    if (count == 0) {
        ui_say(ui, kind == COMMAND_FIRE ? "You have no wand, sling or bow with a shot left in it."
                                        : "You have nothing to throw.");
    } else if (!*asks) {
        aim_open(ui, kind, last);
    } else {
        Screen *screen = ui_open(ui, &SCREEN_ARMS);
        *(CommandKind *)screen->state = kind;
        screen->mark.choice = choice;
    }
}

void inventory_open(Ui *ui)
{
    ui_open(ui, &SCREEN_INVENTORY);
}

void inventory_fire(Ui *ui)
{
    arms_open(ui, COMMAND_FIRE);
}

void inventory_throw(Ui *ui)
{
    arms_open(ui, COMMAND_THROW);
}
