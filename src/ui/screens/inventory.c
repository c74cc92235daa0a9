/* The pack: what is in it, and what can be done with each thing. */
#include "ui/hud/lore.h"
#include "ui/screens/modes.h"

enum {
    LIST_WIDTH = 31,
    DETAIL_ROWS = 20,
    DEED_READ_MORE = COMMAND_KIND_COUNT, /* the other values of an item's menu are CommandKinds */
};

static const Mode MODE_ITEM;

static const ItemDef *def_in(const View *view, int slot)
{
    return &view->content->items[view->hero.pack[slot].def];
}

const Action *arms_action(const View *view, int slot, CommandKind kind)
{
    return kind == COMMAND_FIRE ? def_in(view, slot)->fire : def_in(view, slot)->throw;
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
    return arms_action(view, slot, kind) && view->hero.pack[slot].count > 0;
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
    int label = ui->view->hero.pack[slot].label;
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
    const View *view = ui->view;
    SheetRow row = lettered(sheet, letter_of(ui, slot), view->pack_looks[slot].name, slot);
    row.look = &view->pack_looks[slot];
    row.aside = count_words(sheet, view, slot);
    sheet_add(sheet, row);
}

static void shape_panel(Panel *panel, const char *title, const char *enter)
{
    panel->title = title;
    panel->width = PANEL_WIDE;
    panel->list_width = LIST_WIDTH;
    panel->detail_rows = DETAIL_ROWS;
    panel_hint(panel, "Enter", enter);
    panel_hint(panel, "Esc", "back");
}

static void describe_slot(Ui *ui, const Screen *screen, int slot, Sheet *detail)
{
    (void)screen;
    lore_add(detail, ui->view, DEF_ITEM, ui->view->hero.pack[slot].def);
}

static void fill_inventory(Ui *ui, const Screen *screen, Panel *panel)
{
    (void)screen;
    const Hero *hero = &ui->view->hero;
    if (hero->item_count == 0) {
        *panel = (Panel){.title = "Inventory", .width = LIST_WIDTH};
        panel_hint(panel, "Esc", "back");
        sheet_prose(&panel->body, INK_FAINT, "You carry nothing.");
        return;
    }
    shape_panel(panel, "Inventory", "or a letter: use, equip, drop");
    panel_hint(panel, sheet_text(&panel->body, "%d/%d", hero->item_count, PACK_SIZE), "carried");
    for (int slot = 0; slot < hero->item_count; slot++) {
        add_item(&panel->body, ui, slot);
    }
}

static void pick_slot(Ui *ui, Screen *screen, int slot)
{
    (void)screen;
    ui_open(ui, &MODE_ITEM)->command.slot = slot;
}

const Mode MODE_INVENTORY = {.fill = fill_inventory, .describe = describe_slot, .pick = pick_slot};

static void add_deed(Sheet *sheet, const Ui *ui, uint32_t letter, const char *verb, int deed)
{
    sheet_add(sheet, lettered(sheet, is_taken(ui, letter) ? NO_KEY : letter,
                              lore_title(sheet, verb), deed));
}

/* The first is what the item is for, so that Enter does it. */
static void add_deeds(Sheet *sheet, const Ui *ui, int slot)
{
    const View *view = ui->view;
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
    int slot = screen->command.slot;
    shape_panel(panel, lore_title(&panel->body, ui->view->pack_looks[slot].name), "do it");
    if (!ui_run_is_over(ui)) {
        add_deeds(&panel->body, ui, slot);
    }
    add_deed(&panel->body, ui, '?', "full description", DEED_READ_MORE);
}

static void describe_item(Ui *ui, const Screen *screen, int deed, Sheet *detail)
{
    (void)deed;
    describe_slot(ui, screen, screen->command.slot, detail);
}

static void pick_deed(Ui *ui, Screen *screen, int deed)
{
    int slot = screen->command.slot;
    if (deed == DEED_READ_MORE) {
        page_open(ui, DEF_ITEM, ui->view->hero.pack[slot].def);
    } else if (deed == COMMAND_FIRE || deed == COMMAND_THROW) {
        aim_open(ui, (CommandKind)deed, slot);
    } else {
        ui_play(ui, (Command){.kind = (CommandKind)deed, .slot = slot});
    }
}

static const Mode MODE_ITEM = {.fill = fill_item, .describe = describe_item, .pick = pick_deed};

void arms_open(Ui *ui, CommandKind kind)
{
    const View *view = ui->view;
    int count = 0;
    int last = NO_SLOT;
    int choice = 0;
    for (int slot = 0; slot < view->hero.item_count; slot++) {
        if (is_ready(view, slot, kind)) {
            choice = view->hero.pack[slot].def == ui->last_shot ? count : choice;
            last = slot;
            count++;
        }
    }
    if (count == 0) {
        ui_say(ui, kind == COMMAND_FIRE ? "You have no wand, sling or bow with a shot left in it."
                                        : "You have nothing to throw.");
    } else if (count == 1) {
        aim_open(ui, kind, last);
    } else {
        Screen *screen = ui_open(ui, &MODE_ARMS);
        screen->command.kind = kind;
        screen->mark.choice = choice;
    }
}

static void fill_arms(Ui *ui, const Screen *screen, Panel *panel)
{
    CommandKind kind = screen->command.kind;
    panel->title = kind == COMMAND_FIRE ? "Fire what?" : "Throw what?";
    panel->width = PANEL_PAGE;
    panel->detail_rows = 6;
    panel_hint(panel, "Enter", "or a letter: aim");
    panel_hint(panel, "Esc", "back");
    for (int slot = 0; slot < ui->view->hero.item_count; slot++) {
        if (is_ready(ui->view, slot, kind)) {
            add_item(&panel->body, ui, slot);
        }
    }
}

static void describe_arms(Ui *ui, const Screen *screen, int slot, Sheet *detail)
{
    (void)screen;
    lore_add_rules(detail, ui->view->content, DEF_ITEM, ui->view->hero.pack[slot].def);
}

static void pick_arms(Ui *ui, Screen *screen, int slot)
{
    aim_open(ui, screen->command.kind, slot);
}

const Mode MODE_ARMS = {.fill = fill_arms, .describe = describe_arms, .pick = pick_arms};
