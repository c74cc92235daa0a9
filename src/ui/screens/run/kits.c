/* The choice of a kit, for a new run. */
#include "ui/hud/lore.h"
#include "ui/screens/screen.h"
#include "ui/screens/verbs.h"

enum {
    TAB_RANDOM,
    TAB_DAILY,
};

static void fill_kits(Ui *ui, const Screen *screen, Panel *panel)
{
    (void)screen;
    const Content *content = ui->play.view->content;
    panel->title = "New run: choose a kit";
    panel->width = PANEL_WIDE;
    panel->list_width = 16;
    panel->detail_rows = 18;
    panel->tabs[TAB_RANDOM] = "A new barrow";
    panel->tabs[TAB_DAILY] = "Today's daily barrow";
    hints_add(&panel->hints, "Enter", "start");
    hints_add(&panel->hints, "Tab", "barrow");
    hints_add(&panel->hints, "Esc", "back");
    for (DefId kit = 0; kit < content->counts[DEF_KIT]; kit++) {
        const char *name = lore_title(&panel->body, content->kits[kit].def.look.name);
        sheet_add(&panel->body, (SheetRow){ROW_CHOICE, name, .value = kit});
    }
}

static void describe_kit(Ui *ui, const Screen *screen, int kit, Sheet *detail)
{
    (void)screen;
    const Content *content = ui->play.view->content;
    lore_add(detail, ui->play.view, DEF_KIT, kit);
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

static const ScreenType SCREEN_KITS = {
    .fill = fill_kits, .describe = describe_kit, .pick = pick_kit};

void kits_open(Ui *ui)
{
    ui_open(ui, &SCREEN_KITS);
}
