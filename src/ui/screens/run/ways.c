/* The ways on: what lies below each, and going to one. */
#include "ui/hud/widgets/lore.h"
#include "ui/screens/notice.h"
#include "ui/screens/play/command.h"
#include "ui/screens/run/choice.h"
#include "ui/screens/verbs.h"
#include "ui/text/journey.h"
#include "ui/text/narrate.h"

enum {
    MORE_DETAIL_LINES = 1 /* an omen and a rite have more rules than a boon */
};

static const Def *reward_of(const Content *content, const WayOn *way)
{
    Place place = way->place;
    if (place.reward != NO_DEF) {
        return content_def(content, DEF_REWARD, place.reward);
    }
    return place.school != NO_DEF ? content_def(content, DEF_SCHOOL, place.school) : NULL;
}

static Card way_card(const Ui *ui, const WayOn *way, Sheet *words)
{
    const View *view = ui->play.view;
    const Def *reward = reward_of(view->content, way);
    Card card = {.color = way->reward.color ? way->reward.color : COLOR_GOLD};
    card.title = lore_title(words, narrate_reward(way).text);
    card.kind =
        sheet_text(words, "%s, depth %d", capitalised(way->land.name ? way->land.name : "").text,
                   way->place.depth);
    card.figures = way->seen
                       ? lore_title(words, narrate_place(view, ui->display.layout, way->at).text)
                       : "Not found yet";

    Buffer text = {0};
    buffer_printf(&text, "%s\n\n", reward ? reward->text : "A choice of boons.");
    narrate_fortune(view->content, way->place, TELL_PROSE, &text);
    buffer_add_text(&text, way->omen.name || way->rite.name ? "" : "No omen, and no rite.");
    card.text = arena_copy(&words->arena, text.bytes);
    buffer_free(&text);
    return card;
}

static void deal(const Ui *ui, const Screen *screen, CardChoice *choice)
{
    const View *view = ui->play.view;
    const WayOn *way = &view->ways[screen->mark.choice];
    choice_begin(choice, ui, screen, 0x4070ff);
    for (int i = 0; i < view->way_count; i++) {
        choice_add(choice, way_card(ui, &view->ways[i], &choice->words));
    }
    choice->hand.room.height -= MORE_DETAIL_LINES;
    choice->heading = "What lies below";
    const char *going = hex_equal(way->at, view->player.at) ? "Go down" : "Walk there";
    choice->hand.verb = way->seen ? going : "Explore for it";
}

static void draw_ways(Ui *ui, const Screen *screen, Canvas *canvas)
{
    const View *view = ui->play.view;
    CardChoice choice;
    deal(ui, screen, &choice);
    Buffer rules = {0};
    narrate_fortune(view->content, view->ways[screen->mark.choice].place, TELL_RULES, &rules);
    choice.details = buffer_text(&rules);
    hints_add(&ui->hints, "←→", "choose");
    hints_add(&ui->hints, "Enter", "go");
    hints_add(&ui->hints, "Esc", "back");
    hints_add(&ui->hints, "?", "more");
    choice_draw(&choice, ui, canvas);
    buffer_free(&rules);
    sheet_free(&choice.words);
}

static void add_part(Sheet *sheet, const Content *content, DefKind kind, DefId id)
{
    if (id != NO_DEF) {
        const Def *def = content_def(content, kind, id);
        sheet_heading(sheet, lore_title(sheet, def->look.name));
        sheet_prose(sheet, INK_FAINT, def->text);
        lore_add_rules(sheet, content, kind, id);
    }
}

static void fill_rules(Ui *ui, const Screen *screen, Panel *panel)
{
    const View *view = ui->play.view;
    Place place = view->ways[screen->under->mark.choice].place;
    panel->title = "What lies below";
    panel->width = PANEL_WIDE;
    add_part(&panel->body, view->content, DEF_STRATUM, place.stratum);
    add_part(&panel->body, view->content, DEF_REWARD, place.reward);
    add_part(&panel->body, view->content, DEF_SCHOOL, place.school);
    add_part(&panel->body, view->content, DEF_OMEN, place.omen);
    add_part(&panel->body, view->content, DEF_RITE, place.rite);
}

static const ScreenType SCREEN_RULES = {.fill = fill_rules};

static bool press_ways(Ui *ui, Screen *screen, Input input)
{
    const View *view = ui->play.view;
    if (input.key.code == '?') {
        ui_open(ui, &SCREEN_RULES);
        return true;
    }
    CardChoice choice;
    deal(ui, screen, &choice);
    screen->mark.choice = floor_mod(screen->mark.choice + input_cycle(input), view->way_count);
    ChoiceEvent event = choice_press(&choice, screen, input);
    sheet_free(&choice.words);
    const WayOn *way = &view->ways[screen->mark.choice];
    if (event != CHOICE_PICKED && input.verb != VERB_DESCEND) {
        return event == CHOICE_MOVED || input_cycle(input);
    }
    if (!way->seen) {
        ui_do(ui, VERB_EXPLORE);
    } else if (hex_equal(way->at, view->player.at)) {
        ui_play(ui, (Command){.kind = COMMAND_DESCEND});
    } else {
        ui_set_off(ui, (Errand){.kind = ERRAND_TRAVEL, .goal = way->at});
    }
    return true;
}

static const ScreenType SCREEN_WAYS = {.draw = draw_ways, .press = press_ways};

static int distance_to(const View *view, const WayOn *way)
{
    return way->seen ? grid_distance(&view->grid, view->player.at, way->at) : INT16_MAX;
}

void ways_open(Ui *ui)
{
    const View *view = ui->play.view;
    if (view->way_count < WAY_COUNT) {
        ui_say(ui, "There is only one way on from here.");
        return;
    }
    int nearer = distance_to(view, &view->ways[1]) < distance_to(view, &view->ways[0]) ? 1 : 0;
    ui_open(ui, &SCREEN_WAYS)->mark.choice = nearer;
}

void ways_descend(Ui *ui)
{
    const View *view = ui->play.view;
    if (view_flags(view, view->player.at) & TERRAIN_EXIT) {
        ui_play(ui, (Command){.kind = COMMAND_DESCEND});
    } else if (view->way_count == WAY_COUNT && view->ways[0].seen && view->ways[1].seen) {
        ways_open(ui);
    } else {
        ui_set_off(ui, (Errand){.kind = ERRAND_WAY_ON});
    }
}
