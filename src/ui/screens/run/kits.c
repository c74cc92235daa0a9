#include "ui/screens/run/kits.h"

#include "content/describe/describe.h"
#include "ui/hud/widgets/lore.h"
#include "ui/screens/notice.h"
#include "ui/screens/pages/page.h"
#include "ui/screens/run/choice.h"
#include "ui/screens/verbs.h"

typedef struct {
    RunSort sort;
    int rank;
} RunPlan;

static const struct {
    const char *title, *hint;
} SORTS[RUN_SORT_COUNT] = {
    [RUN_SORT_FULL] = {"New run", "full run"},
    [RUN_SORT_SHORT] = {"Short run", "short run"},
    [RUN_SORT_DAILY] = {"Today's daily run", "daily"},
};

static void deal(const Ui *ui, const Screen *screen, CardChoice *choice)
{
    const RunPlan *plan = screen->state;
    choice_begin(choice, ui, screen, 0xff6020);
    for (DefId kit = 0; kit < ui->content->counts[DEF_KIT]; kit++) {
        choice_add(choice, lore_kit_card(&choice->words, ui->content, kit));
    }
    choice->heading =
        sheet_text(&choice->words, "%s: choose a kit (%d of %d)", SORTS[plan->sort].title,
                   screen->mark.choice + 1, choice->hand.count);
    choice->hand.verb = "Go down";
}

static void write_pack(const Content *content, DefId kit, Buffer *out)
{
    Quantities items = content->kits[kit].items;
    for (int i = 0; i < items.count; i++) {
        buffer_printf(out, "%s%s", i == 0 ? "Carries: " : ", ",
                      content->items[items.entries[i].def].def.look.name);
        if (items.entries[i].count > 1) {
            buffer_printf(out, "\u00a0×%d", items.entries[i].count);
        }
    }
    buffer_add_text(out, items.count > 0 ? "." : "");
}

/* Its chief step, which the card pictures. */
static void write_weapon(const Content *content, DefId kit, Buffer *out)
{
    Quantities items = content->kits[kit].items;
    for (int i = 0; i < items.count; i++) {
        const ItemDef *item = &content->items[items.entries[i].def];
        if (item->kind == ITEM_WEAPON && item->perks.action_count > 0) {
            describe_action(content, &item->perks.actions[0], VOICE_YOU, out);
            return;
        }
    }
}

/* The daily run is the same for all, and so has no rank. */
static int highest_rank(const Ui *ui, const RunPlan *plan)
{
    return plan->sort == RUN_SORT_DAILY
               ? 0
               : int_min(profile_rank(ui->profile), ui->content->counts[DEF_RANK]);
}

static int rank_of(const Ui *ui, const RunPlan *plan)
{
    return int_min(plan->rank, highest_rank(ui, plan));
}

static void write_rank(const Content *content, int rank, Buffer *out)
{
    for (DefId id = 0; id < content->counts[DEF_RANK]; id++) {
        if (content->ranks[id].number == rank) {
            buffer_add_text(out, rank > 1 ? "All the ranks below, and this: " : "");
            describe_def(content, DEF_RANK, id, out);
        }
    }
}

static void draw_kits(Ui *ui, const Screen *screen, Canvas *canvas)
{
    CardChoice choice;
    deal(ui, screen, &choice);
    Buffer details = {0};
    const RunPlan *plan = screen->state;
    if (rank_of(ui, plan) > 0) {
        write_rank(ui->content, rank_of(ui, plan), &details);
    } else {
        write_weapon(ui->content, screen->mark.choice, &details);
    }
    write_pack(ui->content, screen->mark.choice, &details);
    choice.details = buffer_text(&details);
    if (highest_rank(ui, plan) > 0) {
        choice.terms = sheet_text(&choice.words, "Rank %d (you have opened up to %d)",
                                  rank_of(ui, plan), highest_rank(ui, plan));
    }
    hints_add(&ui->hints, "←→", "kit");
    hints_add(&ui->hints, "Enter", "start");
    if (choice.terms) {
        hints_add(&ui->hints, "↑↓", "rank");
    }
    hints_add(&ui->hints, "Tab", SORTS[(plan->sort + 1) % RUN_SORT_COUNT].hint);
    hints_add(&ui->hints, "Esc", "back");
    hints_add(&ui->hints, "?", "more");
    choice_draw(&choice, ui, canvas);
    buffer_free(&details);
    sheet_free(&choice.words);
}

static bool press_kits(Ui *ui, Screen *screen, Input input)
{
    RunPlan *plan = screen->state;
    CardChoice choice;
    deal(ui, screen, &choice);
    ChoiceEvent event = choice_press(&choice, screen, input);
    sheet_free(&choice.words);
    if (event == CHOICE_PICKED) {
        ui->request = (Request){.kind = REQUEST_NEW_RUN,
                                .kit = screen->mark.choice,
                                .daily = plan->sort == RUN_SORT_DAILY,
                                .short_run = plan->sort == RUN_SORT_SHORT,
                                .rank = rank_of(ui, plan)};
    } else if (input_along(input, HEADING_UP) && highest_rank(ui, plan) == 0) {
        ui_say(ui, plan->sort == RUN_SORT_DAILY ? "The daily run has no ranks."
                                                : "A win opens the first rank.");
    } else if (input_along(input, HEADING_UP)) {
        plan->rank = int_clamp(rank_of(ui, plan) + input_along(input, HEADING_UP), 0,
                               highest_rank(ui, plan));
    } else if (input_cycle(input)) {
        plan->sort = (RunSort)floor_mod((int)plan->sort + input_cycle(input), RUN_SORT_COUNT);
    } else if (input.key.code == '?') {
        page_open(ui, DEF_KIT, screen->mark.choice);
    } else {
        return event == CHOICE_MOVED;
    }
    return true;
}

static const ScreenType SCREEN_KITS = {
    .state_size = sizeof(RunPlan), .draw = draw_kits, .press = press_kits};

void kits_open_for(Ui *ui, RunSort sort)
{
    Screen *screen = ui_open(ui, &SCREEN_KITS);
    const View *last = ui->play.view;
    *(RunPlan *)screen->state = (RunPlan){sort, last ? last->journey.terms.rank : 0};
    screen->mark.choice = last && !last->practice ? last->hero.kit : 0;
}

void kits_open(Ui *ui)
{
    kits_open_for(ui, RUN_SORT_FULL);
}
