/* Pages to read: all that has been met in this run, the rules, and the player themself. */
#include "content/describe/describe.h"
#include "content/names.h"
#include "ui/hud/lore.h"
#include "ui/screens/modes.h"

static const struct {
    const char *name;
    DefKind kind;
} SHELVES[] = {
    {"Monsters", DEF_MONSTER},
    {"Items", DEF_ITEM},
    {"Boons", DEF_BOON},
    {"Terrain", DEF_TERRAIN},
};

enum {
    RULES_TAB = COUNT_OF(SHELVES)
};

static void add_rule(Sheet *sheet, const char *heading, const char *text)
{
    sheet_heading(sheet, heading);
    sheet_prose(sheet, INK_PLAIN, text);
}

static void add_rules(Sheet *sheet)
{
    add_rule(sheet, "The quest",
             "Go down through the barrow, take the crown from what is buried at the bottom, and "
             "leave by its gate. There is no way back up, and death is final.");
    add_rule(sheet, "Marks",
             "Monsters declare their attacks. Every marked hex is hit right after your next act, "
             "whoever stands there, for the damage shown. There are no dice.");
    add_rule(
        sheet, "Footwork",
        "Beside a foe, one step goes into it, two go round it and three go away. Each weapon "
        "makes some steps into strong blows, called weapon steps; a plain bump is the weakest. "
        "The compass in the sidebar says what each step would do and cost.");
    add_rule(sheet, "Signs",
             "On the map, * marks a hex that is hit next, and a digit one that is hit in so many "
             "turns; × beside you is an attack that will follow you. An arrow is the way a monster "
             "faces. On the compass, -3 is life that you would lose, ! is other harm, # is a "
             "blocked way, and ? reaches what you cannot see.");
    add_rule(sheet, "Defence",
             "Armour takes its figure off each blow, down to 1, and a shield may stop the rest. "
             "Neither helps against fire or a piercing blow.");
    add_rule(sheet, "Breath",
             "Weapon steps and pushes cost breath. One comes back for a wait, for a kill, and for "
             "each turn in which no foe in sight hunts you.");
    add_rule(sheet, "Rhythm",
             "Repeat the same steps, and foes aim at where the next would take you. The marks are "
             "as true as ever: break the rhythm, and the blow is wasted.");
    add_rule(sheet, "Facing",
             sheet_text(sheet,
                        "Beside you, most monsters turn one hexside a turn. A blow through their "
                        "three rear sides does %d more, and no shield stops it. One on a monster "
                        "that has not noticed you does %d times as much.",
                        FLANK_BONUS, AMBUSH_FACTOR));
    add_rule(sheet, "Pushing",
             sheet_text(sheet,
                        "A pushed monster takes its declared attack with it. Hitting a wall or a "
                        "creature does %d to both, and a chasm kills.",
                        COLLISION_DAMAGE));
    add_rule(sheet, "Growing stronger",
             "Kills give nothing, and resting does not heal: look for flasks. "
             "Strength is in gear, and in each level's shrine, which offers a "
             "boon once its guardians are dead. Linger too long, and something wakes.");
    Buffer statuses = {0};
    for (Status status = 0; status < STATUS_COUNT; status++) {
        describe_status(status, BEARER_ANYONE, &statuses);
    }
    add_rule(sheet, "Conditions", buffer_text(&statuses));
    buffer_free(&statuses);
}

static void add_shelf(Sheet *sheet, const View *view, DefKind kind)
{
    for (DefId id = 0; id < view->content->counts[kind]; id++) {
        if (view->journal.met[kind][id]) {
            const Look *look = &content_def(view->content, kind, id)->look;
            int kills = kind == DEF_MONSTER ? view->journal.kills[id] : 0;
            sheet_add(sheet,
                      (SheetRow){ROW_CHOICE, look->name, .look = kind == DEF_BOON ? NULL : look,
                                 .aside = kills ? sheet_text(sheet, "%d slain", kills) : NULL,
                                 .value = id});
        }
    }
    if (sheet->count == 0) {
        sheet_prose(sheet, INK_FAINT, "None met so far.");
    }
}

static void fill_codex(Ui *ui, const Screen *screen, Panel *panel)
{
    panel->title = "Codex";
    panel->width = PANEL_WIDE;
    for (int tab = 0; tab < COUNT_OF(SHELVES); tab++) {
        panel->tabs[tab] = SHELVES[tab].name;
    }
    panel->tabs[RULES_TAB] = "Rules";
    panel_hint(panel, "Tab", "next part");
    panel_hint(panel, "Esc", "back");
    if (screen->mark.tab == RULES_TAB) {
        add_rules(&panel->body);
        return;
    }
    panel->list_width = 26;
    panel->detail_rows = 20;
    panel_hint(panel, "Enter", "whole page");
    add_shelf(&panel->body, ui->view, SHELVES[screen->mark.tab].kind);
}

static void describe_entry(Ui *ui, const Screen *screen, int id, Sheet *detail)
{
    lore_add(detail, ui->view, SHELVES[screen->mark.tab].kind, id);
}

static void pick_entry(Ui *ui, Screen *screen, int id)
{
    page_open(ui, SHELVES[screen->mark.tab].kind, id);
}

const Mode MODE_CODEX = {.fill = fill_codex, .describe = describe_entry, .pick = pick_entry};

void page_open(Ui *ui, DefKind kind, DefId def)
{
    Screen *screen = ui_open(ui, &MODE_PAGE);
    screen->kind = kind;
    screen->def = def;
}

/* It covers the sidebar only to save scrolling. */
static void fill_page(Ui *ui, const Screen *screen, Panel *panel)
{
    const Def *def = content_def(ui->view->content, screen->kind, screen->def);
    panel->title = lore_title(&panel->body, def->look.name);
    panel_hint(panel, "Esc", "back");
    lore_add(&panel->body, ui->view, screen->kind, screen->def);
    int lines = sheet_line_of(&panel->body, &ui->display, PANEL_PAGE, panel->body.count);
    panel->width = lines > rect_inset(ui->window, 0, 1).height ? PANEL_WIDE : PANEL_PAGE;
}

const Mode MODE_PAGE = {.fill = fill_page};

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

static void fill_character(Ui *ui, const Screen *screen, Panel *panel)
{
    (void)screen;
    const View *view = ui->view;
    const Hero *hero = &view->hero;
    panel->title = sheet_text(&panel->body, "You, the %s", view->kit_name);
    panel->width = PANEL_PAGE;
    panel_hint(panel, "Esc", "back");
    add_figures(&panel->body, &view->player);
    if (hero->crowned) {
        sheet_prose(&panel->body, INK_GOOD, "You have the crown.");
    }
    for (int slot = 0; slot < hero->item_count; slot++) {
        if (hero->pack[slot].worn) {
            add_source(&panel->body, view->content, DEF_ITEM, hero->pack[slot].def);
        }
    }
    for (int i = 0; i < hero->boon_count; i++) {
        add_source(&panel->body, view->content, DEF_BOON, hero->boons[i]);
    }
}

const Mode MODE_CHARACTER = {.fill = fill_character};
