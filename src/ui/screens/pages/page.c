#include "ui/screens/pages/page.h"

#include "ui/hud/lore.h"
#include "ui/screens/screen.h"

typedef struct {
    DefKind kind;
    DefId def;
} PageSubject;

/* It covers the sidebar only to save scrolling. */
static void fill_page(Ui *ui, const Screen *screen, Panel *panel)
{
    const PageSubject *subject = screen->state;
    const Content *content = ui_content(ui);
    const Def *def = content_def(content, subject->kind, subject->def);
    panel->title = lore_title(&panel->body, def->look.name);
    hints_add(&panel->hints, "Esc", "back");
    lore_add(&panel->body, content, ui->play.view, subject->kind, subject->def);
    int lines = sheet_line_of(&panel->body, &ui->display, PANEL_PAGE, panel->body.count);
    panel->width = lines > rect_inset(ui->window, 0, 1).height ? PANEL_WIDE : PANEL_PAGE;
}

static const ScreenType SCREEN_PAGE = {sizeof(PageSubject), .fill = fill_page};

void page_open(Ui *ui, DefKind kind, DefId def)
{
    *(PageSubject *)ui_open(ui, &SCREEN_PAGE)->state = (PageSubject){kind, def};
}
