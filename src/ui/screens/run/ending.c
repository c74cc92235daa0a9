#include "ui/screens/run/ending.h"

#include <string.h>

#include "ui/hud/widgets/lore.h"
#include "ui/screens/run/ending_scene.h"
#include "ui/screens/screen.h"
#include "ui/screens/verbs.h"
#include "ui/text/narrate.h"

enum {
    NARROWEST_DOCK = 38,
    WIDEST_DOCK = 56,
};

/* The other values of the last screen's rows are Verbs. */
enum {
    ROW_LAST_TURNS = VERB_COUNT + 1,
    ROW_REVIEW,
    ROW_MAP,
};

static void add_summary(Sheet *sheet, const View *view)
{
    int kills = 0;
    for (DefId id = 0; id < view->content->counts[DEF_MONSTER]; id++) {
        kills += view->journal.kills[id];
    }
    sheet_prose(sheet, INK_PLAIN,
                sheet_text(sheet, "You reached depth %d in %s, with %s and %s.", view->place.depth,
                           counted(view->turn, "turn", "turns").text,
                           counted(kills, "kill", "kills").text,
                           counted(view->hero.boon_count, "boon", "boons").text));
}

static void add_route(Sheet *sheet, const View *view)
{
    Buffer route = {0};
    for (int i = 0; i < view->journey.land_count; i++) {
        const char *name = view->content->strata[view->journey.lands[i]].def.look.name;
        buffer_printf(&route, "%s%s", i > 0 ? " → " : "",
                      capitalised(narrate_short_name(name, 0)).text);
    }
    sheet_prose(sheet, INK_FAINT, view->journey.land_count > 1 ? route.bytes : "");
    buffer_free(&route);
}

static void add_honours(Sheet *sheet, const View *view)
{
    const Journey *journey = &view->journey;
    Buffer feats = {0};
    for (int i = 0; i < journey->feat_count; i++) {
        buffer_printf(&feats, "%s%s", i > 0 ? ", " : "★ ",
                      view->content->feats[journey->feats[i]].def.look.name);
    }
    sheet_prose(sheet, INK_TITLE, buffer_text(&feats));
    buffer_free(&feats);
    bool opens_rank = view->ending.outcome == OUTCOME_WON && !view->practice &&
                      !terms_are_trial(journey->terms) && !journey->terms.short_run &&
                      journey->terms.rank < view->content->counts[DEF_RANK];
    if (opens_rank) {
        sheet_prose(sheet, INK_GOOD,
                    sheet_text(sheet, "Rank %d is open.", journey->terms.rank + 1));
    }
}

/* How the fights were won, and with what. */
static void add_style(Sheet *sheet, const View *view)
{
    static const Deed TOLD[] = {DEED_WEAPON_KILLS, DEED_ROOM_KILLS, DEED_MISSILE_KILLS, DEED_DODGES,
                                DEED_KEEPER_KILLS, DEED_RITES,      DEED_PLUNDER};
    sheet_gap(sheet);
    for (int i = 0; i < COUNT_OF(TOLD); i++) {
        int count = view->journey.run_deeds[TOLD[i]];
        if (count > 0) {
            sheet_add(sheet, (SheetRow){ROW_LINE, lore_title(sheet, DEEDS[TOLD[i]].label),
                                        INK_FAINT, .aside = sheet_text(sheet, "%d", count)});
        }
    }
    Buffer boons = {0};
    for (int i = 0; i < view->hero.boon_count; i++) {
        buffer_printf(&boons, "%s%s", i > 0 ? ", " : "Boons: ", view->boon_names[i]);
    }
    sheet_gap(sheet);
    sheet_prose(sheet, INK_FAINT, buffer_text(&boons));
    buffer_free(&boons);
}

static void add_sequels(const Ui *ui, Sheet *sheet)
{
    if (ui->features & FEATURE_LAST_TURNS && !ui->play.view->practice) {
        sheet_add(sheet, (SheetRow){ROW_CHOICE, "Review the costliest moments", .aside = "v",
                                    .hotkey = 'v', .value = ROW_REVIEW});
    }
    if (ui->features & FEATURE_LAST_TURNS) {
        sheet_choice(sheet, "See the last turns again", ROW_LAST_TURNS);
    }
    if (ui_can(ui, VERB_NEW_RUN)) {
        sheet_choice(sheet, "Start a new run", VERB_NEW_RUN);
    }
    sheet_choice(sheet, "Look at the map", ROW_MAP);
    if (ui_can(ui, VERB_PAST_RUNS) && !ui->play.view->practice) {
        sheet_choice(sheet, "Morgue file and recording", VERB_PAST_RUNS);
    }
    if (ui_can(ui, VERB_SCORES)) {
        sheet_choice(sheet, "Scores", VERB_SCORES);
    }
    if (ui_can(ui, VERB_WATCH)) {
        sheet_choice(sheet, verb_info(VERB_WATCH)->label, VERB_WATCH);
    }
    sheet_add(sheet, (SheetRow){ROW_CHOICE, "Quit", .hotkey = keymap_key(&ui->keymap, VERB_QUIT, 0),
                                .value = VERB_QUIT});
}

/* A small window has the words alone. */
static Rect dock_of(const Ui *ui)
{
    Rect window = ui->window;
    int width = window.width < REGIONS_FULL_COLUMNS
                    ? window.width
                    : int_clamp(window.width * 2 / 5, NARROWEST_DOCK, WIDEST_DOCK);
    return (Rect){window.width - width, 0, width, window.height};
}

static void draw_ending(Ui *ui, const Screen *screen, Canvas *canvas)
{
    Rect scene = {0, 0, dock_of(ui).left, ui->window.height};
    if (scene.width > 0) {
        ending_scene_draw(ui, *(int *)screen->state, scene, canvas);
    }
}

static bool press_ending(Ui *ui, Screen *screen, Input input)
{
    int *back = screen->state;
    int way = input_along(input, HEADING_LEFT);
    *back = int_clamp(*back + way, 0, int_max(ui->play.recap.count - 1, 0));
    return way != 0;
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
    const View *view = ui->play.view;
    Sheet *sheet = &panel->body;
    panel->title = ENDINGS[view->ending.outcome].title;
    panel->width = PANEL_PAGE;
    panel->dock = dock_of(ui);
    hints_add(&panel->hints, "Enter", "choose");
    hints_add(&panel->hints, "Esc", "map");
    ui_hint(ui, &panel->hints, VERB_QUIT, "quit");
    sheet_prose(sheet, ENDINGS[view->ending.outcome].ink, view->ending.story);
    sheet_gap(sheet);
    add_summary(sheet, view);
    add_route(sheet, view);
    add_honours(sheet, view);
    const char *epilogue = buffer_text(&ui->play.epilogue);
    int headline = (int)strcspn(epilogue, "\n");
    sheet_prose(sheet, INK_STRONG, sheet_text(sheet, "%.*s", headline, epilogue));
    if (epilogue[headline]) {
        sheet_gap(sheet);
        sheet_prose(sheet, INK_FAINT, "To share (it stays when you quit):");
        sheet_prose(sheet, INK_PLAIN, epilogue + headline + 1);
    }
    sheet_gap(sheet);
    add_sequels(ui, sheet);
    add_style(sheet, view);
}

static void pick_sequel(Ui *ui, Screen *screen, int value)
{
    (void)screen;
    if (value == ROW_LAST_TURNS) {
        ui->request.kind = REQUEST_LAST_TURNS;
    } else if (value == ROW_REVIEW) {
        ui->request.kind = REQUEST_REVIEW;
    } else if (value == ROW_MAP) {
        ui_close(ui);
    } else {
        ui_do(ui, (Verb)value);
    }
}

static const ScreenType SCREEN_ENDING = {.state_size = sizeof(int),
                                         .draw = draw_ending,
                                         .fill = fill_ending,
                                         .press = press_ending,
                                         .pick = pick_sequel};

void ending_open(Ui *ui)
{
    ui_close_all(ui);
    int *back = ui_open(ui, &SCREEN_ENDING)->state;
    bool shows_last_choice =
        ui->play.view->ending.outcome == OUTCOME_DIED && ui->play.recap.count > 1;
    *back = shows_last_choice ? 1 : 0;
    ui_guard(ui);
}

void ui_set_epilogue(Ui *ui, const char *text)
{
    buffer_set_text(&ui->play.epilogue, text);
}
