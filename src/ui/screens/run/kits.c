#include "ui/screens/run/kits.h"

#include "ui/screens/notice.h"
#include "ui/screens/pages/page.h"
#include "ui/screens/run/choice.h"
#include "ui/screens/verbs.h"

typedef struct {
    RunSort sort;
    int rank;
} RunPlan;

static const char *const SORT_NAMES[RUN_SORT_COUNT] = {"New run", "Short run", "Today's daily run"};

static void deal(const Ui *ui, const Screen *screen, CardChoice *choice)
{
    const RunPlan *plan = screen->state;
    *choice = (CardChoice){.glow = 0xff6020};
    DefId kits[COUNT_OF(choice->cards)];
    for (DefId kit = 0; kit < COUNT_OF(kits); kit++) {
        kits[kit] = kit;
    }
    choice_deal(choice, ui, screen, DEF_KIT, kits, ui->content->counts[DEF_KIT]);
    choice->heading = sheet_text(&choice->words, "%s: choose a kit", SORT_NAMES[plan->sort]);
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
}

static void draw_kits(Ui *ui, const Screen *screen, Canvas *canvas)
{
    CardChoice choice;
    deal(ui, screen, &choice);
    Buffer details = {0};
    write_pack(ui->content, screen->mark.choice, &details);
    choice.details = buffer_text(&details);
    hints_add(&ui->hints, "←→", "kit");
    hints_add(&ui->hints, "Enter", "start");
    hints_add(&ui->hints, "Tab", "length");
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
        ui->request = (Request){REQUEST_NEW_RUN, .kit = screen->mark.choice,
                                .daily = plan->sort == RUN_SORT_DAILY,
                                .short_run = plan->sort == RUN_SORT_SHORT,
                                .rank = plan->sort == RUN_SORT_DAILY ? 0 : plan->rank};
    } else if (input_cycle(input)) {
        plan->sort = (RunSort)floor_mod((int)plan->sort + input_cycle(input), RUN_SORT_COUNT);
    } else if (input.key.code == '?') {
        page_open(ui, DEF_KIT, screen->mark.choice);
    } else {
        return event == CHOICE_MOVED;
    }
    return true;
}

static const ScreenType SCREEN_KITS = {sizeof(RunPlan), .draw = draw_kits, .press = press_kits};

void kits_open_for(Ui *ui, RunSort sort)
{
    Screen *screen = ui_open(ui, &SCREEN_KITS);
    const View *last = ui->play.view;
    *(RunPlan *)screen->state = (RunPlan){.sort = sort};
    screen->mark.choice = last && !last->practice ? last->hero.kit : 0;
}

void kits_open(Ui *ui)
{
    kits_open_for(ui, RUN_SORT_FULL);
}
