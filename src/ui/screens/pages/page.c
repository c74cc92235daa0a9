#include "ui/screens/pages/page.h"

#include "ui/hud/widgets/lore.h"
#include "ui/screens/screen.h"

typedef struct {
    DefKind kind;
    DefId def;
    DefId mutation; /* or NO_DEF */
} PageSubject;

static bool is_keeper(const Content *content, const PageSubject *subject)
{
    return subject->kind == DEF_MONSTER && content->monsters[subject->def].unique;
}

static bool fits(const Ui *ui, const Panel *panel)
{
    return sheet_line_of(&panel->body, panel->width, panel->body.count) <=
           rect_inset(ui->window, 0, 1).height;
}

/* To save scrolling it covers the sidebar, then makes its pictures smaller, and then leaves out the
 * last of them. A keeper is worth the scrolling. */
static void fill_page(Ui *ui, const Screen *screen, Panel *panel)
{
    const PageSubject *subject = screen->state;
    const Content *content = ui_content(ui);
    Sheet *sheet = &panel->body;
    panel->title = lore_title(sheet, content_def(content, subject->kind, subject->def)->look.name);
    lore_add(sheet, content, ui->play.view, subject->kind, subject->def);
    if (subject->mutation != NO_DEF) {
        sheet_heading(sheet,
                      lore_title(sheet, content->mutations[subject->mutation].def.look.name));
        lore_add_rules(sheet, content, DEF_MUTATION, subject->mutation);
    }
    sheet->zoom = palette_is_rich(&ui->display.palette) ? LAYOUT_CLOSE : LAYOUT_COMPACT;
    panel->width = PANEL_PAGE;
    panel->width = fits(ui, panel) ? PANEL_PAGE : PANEL_WIDE;
    sheet->zoom = fits(ui, panel) ? sheet->zoom : LAYOUT_COMPACT;
    if (!is_keeper(content, subject)) {
        sheet_shed_pictures(sheet, panel->width, rect_inset(ui->window, 0, 1).height);
    }
}

static const ScreenType SCREEN_PAGE = {.state_size = sizeof(PageSubject), .fill = fill_page};

void page_open(Ui *ui, DefKind kind, DefId def)
{
    *(PageSubject *)ui_open(ui, &SCREEN_PAGE)->state = (PageSubject){kind, def, NO_DEF};
}

void page_open_foe(Ui *ui, const Actor *actor)
{
    *(PageSubject *)ui_open(ui, &SCREEN_PAGE)->state =
        (PageSubject){DEF_MONSTER, actor->def, actor->mutation};
}
