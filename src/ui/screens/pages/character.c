/* The player's figures, boons and gear, and the rules of the level. */
#include "content/describe/describe.h"
#include "content/names.h"
#include "ui/hud/widgets/lore.h"
#include "ui/screens/screen.h"
#include "ui/screens/verbs.h"
#include "ui/text/journey.h"
#include "ui/text/narrate.h"
#include "ui/text/sights.h"

static void add_figures(Sheet *sheet, const Actor *player)
{
    Buffer text = {0};
    buffer_printf(&text, "Life %d/%d, breath %d/%d", player->life, actor_stat(player, STAT_LIFE),
                  player->breath, actor_stat(player, STAT_BREATH));
    for (Stat stat = STAT_BUMP; stat < STAT_COUNT; stat++) {
        if (actor_stat(player, stat) != 0) {
            buffer_printf(&text, ", %s %d", STAT_NAMES[stat], actor_stat(player, stat));
        }
    }
    buffer_add_text(&text, ".\n");
    for (Status status = 0; status < STATUS_COUNT; status++) {
        if (actor_is(player, status)) {
            describe_status(status, BEARER_YOU, &text);
        }
    }
    sheet_prose(sheet, INK_STRONG, buffer_text(&text));
    buffer_free(&text);
}

static void add_source(Sheet *sheet, const Content *content, DefKind kind, DefId id)
{
    sheet_heading(sheet, lore_title(sheet, content_def(content, kind, id)->look.name));
    lore_add_rules(sheet, content, kind, id);
}

static void add_ground(Sheet *sheet, const Content *content, DefId id)
{
    const Def *def = content_def(content, DEF_TERRAIN, id);
    sheet_gap(sheet);
    sheet_add(sheet, (SheetRow){ROW_LINE, lore_title(sheet, def->look.name), INK_TITLE,
                                .look = &def->look});
    sheet_prose(sheet, INK_FAINT, def->text);
    lore_add_rules(sheet, content, DEF_TERRAIN, id);
}

/* The rules that are in force here besides the usual ones. */
static void add_terms(Sheet *sheet, const View *view)
{
    const Content *content = view->content;
    if (view->place.omen != NO_DEF) {
        add_source(sheet, content, DEF_OMEN, view->place.omen);
    }
    if (view->place.rite != NO_DEF) {
        add_source(sheet, content, DEF_RITE, view->place.rite);
    }
    for (DefId rank = 0; rank < content->counts[DEF_RANK]; rank++) {
        if (content->ranks[rank].number <= view->journey.terms.rank) {
            add_source(sheet, content, DEF_RANK, rank);
        }
    }
    if (view->practice) {
        return;
    }
    const Def *land = &content->strata[view->place.stratum].def;
    sheet_heading(sheet, lore_title(sheet, land->look.name));
    sheet_prose(sheet, INK_PLAIN, land->text);
    if (view->clock > 0) {
        const char *doom = view->waker.name ? sheet_text(sheet, "the %s wakes", view->waker.name)
                                            : "this level falls in";
        sheet_prose(
            sheet, INK_WARNING,
            sheet_text(sheet, "In %s, %s.", counted(view->clock, "turn", "turns").text, doom));
    }
}

static void add_boon(Sheet *sheet, const View *view, DefId id)
{
    add_source(sheet, view->content, DEF_BOON, id);
    Buffer mastery = {0};
    narrate_mastery(view, &view->content->boons[id], &mastery);
    if (mastery.length > 0) {
        sheet_prose(sheet, INK_GOOD, mastery.bytes);
    }
    buffer_free(&mastery);
}

static void fill_character(Ui *ui, const Screen *screen, Panel *panel)
{
    (void)screen;
    const View *view = ui->play.view;
    const Hero *hero = &view->hero;
    panel->title = sheet_text(&panel->body, "You, the %s", view->kit_name);
    panel->width = PANEL_PAGE;
    add_figures(&panel->body, &view->player);
    if (hero->crowned) {
        sheet_prose(&panel->body, INK_GOOD, "You have the crown.");
    }
    for (int i = 0; i < hero->boon_count; i++) {
        add_boon(&panel->body, view, hero->boons[i]);
    }
    for (int slot = 0; slot < hero->item_count; slot++) {
        if (hero->pack[slot].worn) {
            add_source(&panel->body, view->content, DEF_ITEM, hero->pack[slot].def);
        }
    }
    add_terms(&panel->body, view);
    for (DefId terrain = 0; terrain < view->content->counts[DEF_TERRAIN]; terrain++) {
        if (sights_has_ground(view, terrain)) {
            add_ground(&panel->body, view->content, terrain);
        }
    }
}

static const ScreenType SCREEN_CHARACTER = {.fill = fill_character};

void character_open(Ui *ui)
{
    ui_open(ui, &SCREEN_CHARACTER);
}
