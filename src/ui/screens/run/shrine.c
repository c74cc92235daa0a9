/* The choice of a boon, and trading grave goods. */

#include "base/text.h"
#include "content/describe/describe.h"
#include "ui/hud/widgets/lore.h"
#include "ui/screens/notice.h"
#include "ui/screens/pages/page.h"
#include "ui/screens/play/command.h"
#include "ui/screens/run/choice.h"
#include "ui/screens/verbs.h"
#include "ui/text/journey.h"

enum {
    TAB_BOONS,
    TAB_TRADES,
};

/* A sign, with a ring of its light round it. */
static const Illustration *halo(Sheet *words, Color color, const char *sign, const char *ray)
{
    Illustration *picture = arena_new(&words->arena, 1, sizeof *picture);
    for (Direction way = DIRECTION_E; way <= DIRECTION_NE; way++) {
        Piece *piece = &picture->pieces[picture->count++];
        *piece = (Piece){hex_unit(way), PIECE_MARKED, color, ""};
        text_copy(piece->text, sizeof piece->text, ray);
    }
    Piece *middle = &picture->pieces[picture->count++];
    *middle = (Piece){{0, 0}, PIECE_TOKEN, color, ""};
    text_copy(middle->text, sizeof middle->text, sign);
    return picture;
}

static Card trade_card(Trade trade, Sheet *words)
{
    const char *price = sheet_text(words, "%d in grave goods", trade_price(trade));
    if (trade == TRADE_MENDING) {
        return (Card){.title = "Mending",
                      .color = COLOR_LEAF,
                      .kind = "Trade",
                      .picture = halo(words, COLOR_LEAF, "@", "+"),
                      .text = sheet_text(words, "Regain %d life.", MENDING_LIFE),
                      .figures = price};
    }
    return (Card){.title = "Blessing",
                  .color = COLOR_GOLD,
                  .kind = "Trade",
                  .picture = halo(words, COLOR_GOLD, "Ω", "*"),
                  .text = "Choose one more boon.",
                  .figures = price};
}

static void deal(const Ui *ui, const Screen *screen, CardChoice *choice)
{
    const View *view = ui->play.view;
    bool trades = screen->mark.tab == TAB_TRADES;
    choice_begin(choice, ui, screen, 0xffc040);
    for (int i = 0; i < (trades ? TRADE_COUNT : view->offer_count); i++) {
        choice_add(choice, trades ? trade_card((Trade)i, &choice->words)
                                  : lore_boon_card(&choice->words, view->content, view->offer[i]));
    }

    choice->heading =
        sheet_text(&choice->words, "Ω  %s  Ω",
                   trades ? "The shrine takes grave goods" : narrate_offer(view).text);
    choice->hand.verb = trades ? "Trade" : "Take it";
}

static bool has_both_tabs(const View *view)
{
    return view->offer_count > 0 && journey_can_trade(view);
}

static const char *capstone_words(const View *view, const BoonDef *boon, Sheet *words)
{
    const char *school = view->content->schools[boon->school].def.look.name;
    const char *life =
        boon->vigour > 0 ? sheet_text(words, "adds %d to your life, and ", boon->vigour) : "";
    return sheet_text(words, "Each other %s boon %srecovers in half the time.", school, life);
}

/* What a boon has to do with its school's capstone; NULL if nothing. */
static const char *progress_words(const View *view, const BoonDef *boon, Sheet *words)
{
    if (boon->capstone && boon->school != NO_DEF) {
        return capstone_words(view, boon, words);
    }
    if (hero_capstone_over(&view->hero, view->content, boon)) {
        Buffer line = {0};
        narrate_mastery(view, boon, &line);
        const char *text = sheet_text(words, "%.*s", (int)line.length - 1, line.bytes);
        buffer_free(&line);
        return text;
    }
    int held = boon->school == NO_DEF
                   ? 0
                   : hero_count_school(&view->hero, view->content, boon->school) + 1;
    if (held == 0 || held > CAPSTONE_BOONS) {
        return NULL;
    }
    return sheet_text(
        words, "%s boon %d of %d. Hold %d, and a shrine offers that school's capstone.",
        view->content->schools[boon->school].def.look.name, held, CAPSTONE_BOONS, CAPSTONE_BOONS);
}

static void draw_shrine(Ui *ui, const Screen *screen, Canvas *canvas)
{
    const View *view = ui->play.view;
    bool trades = screen->mark.tab == TAB_TRADES;
    CardChoice choice;
    deal(ui, screen, &choice);
    Buffer details = {0};
    if (trades) {
        buffer_printf(
            &details,
            "You have %d in grave goods, and %d of %d life.\nWhat you keep adds to your score.",
            view->journey.goods, view->player.life, actor_stat(&view->player, STAT_LIFE));
    } else {
        const BoonDef *boon = &view->content->boons[view->offer[screen->mark.choice]];
        describe_perks(view->content, &boon->perks, &details);
        if (boon->capstone) {
            buffer_add_text(&details, "Pass it over, and it waits for its school's next boon.\n");
        }
        choice.terms = progress_words(view, boon, &choice.words);
    }
    choice.details = buffer_text(&details);
    hints_add(&ui->hints, "←→", "choose");
    hints_add(&ui->hints, "Enter", trades ? "trade" : "take");
    hints_add(&ui->hints, "Esc", "later");
    if (has_both_tabs(view)) {
        hints_add(&ui->hints, "Tab", trades ? "boons" : "trade");
    }
    if (!trades) {
        hints_add(&ui->hints, "?", "more");
    }
    ui_hint(ui, &ui->hints, VERB_CHARACTER, "you");
    choice_draw(&choice, ui, canvas);
    buffer_free(&details);
    sheet_free(&choice.words);
}

static void pick(Ui *ui, const Screen *screen)
{
    Command command = {.kind = screen->mark.tab == TAB_TRADES ? COMMAND_TRADE : COMMAND_CHOOSE,
                       .slot = screen->mark.choice};
    Refusal refusal = command.kind == COMMAND_TRADE
                          ? preview_command(ui_previewer(ui), command).refusal
                          : REFUSAL_NONE;
    if (refusal == REFUSAL_NONE) {
        ui_play(ui, command);
    } else {
        ui_say(ui, "%s", refusal_words(refusal));
    }
}

static bool press_shrine(Ui *ui, Screen *screen, Input input)
{
    const View *view = ui->play.view;
    if (input_cycle(input) && has_both_tabs(view)) {
        screen->mark = (Bookmark){.tab = screen->mark.tab == TAB_BOONS ? TAB_TRADES : TAB_BOONS};
        return true;
    }
    CardChoice choice;
    deal(ui, screen, &choice);
    int turn = input_along(input, HEADING_DOWN) + input_cycle(input);
    screen->mark.choice = floor_mod(screen->mark.choice + turn, choice.hand.count);
    ChoiceEvent event = choice_press(&choice, screen, input);
    sheet_free(&choice.words);
    if (event == CHOICE_PICKED) {
        pick(ui, screen);
    } else if (input.key.code == '?' && screen->mark.tab == TAB_BOONS) {
        page_open(ui, DEF_BOON, view->offer[screen->mark.choice]);
    } else if (input.verb == VERB_CHARACTER) {
        ui_do(ui, input.verb);
    } else {
        return event == CHOICE_MOVED || turn != 0;
    }
    return true;
}

static const ScreenType SCREEN_SHRINE = {.draw = draw_shrine, .press = press_shrine};

void shrine_open_or_take(Ui *ui)
{
    const View *view = ui->play.view;
    if (view->offer_count > 0 ||
        (journey_can_trade(view) && !view_item_at(view, view->player.at))) {
        ui_open(ui, &SCREEN_SHRINE)->mark.tab = view->offer_count > 0 ? TAB_BOONS : TAB_TRADES;
    } else {
        ui_play(ui, (Command){.kind = COMMAND_TAKE});
    }
}
