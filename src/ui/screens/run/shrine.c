/* The choice of a boon. */
#include "ui/hud/lore.h"
#include "ui/screens/play/command.h"
#include "ui/screens/screen.h"
#include "ui/screens/verbs.h"

/* No key that steps picks anything here, since the player may still be walking. */
static void fill_shrine(Ui *ui, const Screen *screen, Panel *panel)
{
    (void)screen;
    const View *view = ui->play.view;
    panel->title = "The shrine offers one boon";
    panel->width = PANEL_PAGE;
    panel->detail_rows = 7;
    hints_add(&panel->hints, "Enter", "take it");
    hints_add(&panel->hints, "Esc", "decide later");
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
    lore_add_illustrated_rules(detail, ui->play.view->content, DEF_BOON,
                               ui->play.view->offer[choice]);
}

static void pick_boon(Ui *ui, Screen *screen, int choice)
{
    (void)screen;
    ui_play(ui, (Command){.kind = COMMAND_CHOOSE, .slot = choice});
}

static const ScreenType SCREEN_SHRINE = {
    .fill = fill_shrine, .describe = describe_boon, .pick = pick_boon};

void shrine_open_or_take(Ui *ui)
{
    if (ui->play.view->offer_count > 0) {
        ui_open(ui, &SCREEN_SHRINE);
    } else {
        ui_play(ui, (Command){.kind = COMMAND_TAKE});
    }
}
