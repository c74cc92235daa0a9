/* All that has been met in this run, and the rules. */
#include "content/describe/describe.h"
#include "ui/hud/lore.h"
#include "ui/screens/pages/page.h"
#include "ui/screens/screen.h"
#include "ui/screens/verbs.h"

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
    hints_add(&panel->hints, "Tab", "next part");
    hints_add(&panel->hints, "Esc", "back");
    if (screen->mark.tab == RULES_TAB) {
        add_rules(&panel->body);
        return;
    }
    panel->list_width = 26;
    panel->detail_rows = 20;
    hints_add(&panel->hints, "Enter", "whole page");
    add_shelf(&panel->body, ui->play.view, SHELVES[screen->mark.tab].kind);
}

static void describe_entry(Ui *ui, const Screen *screen, int id, Sheet *detail)
{
    lore_add(detail, ui->play.view->content, ui->play.view, SHELVES[screen->mark.tab].kind, id);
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
