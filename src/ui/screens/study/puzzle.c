#include "ui/screens/study/puzzle.h"

#include "base/text.h"
#include "content/describe/describe.h"
#include "ui/screens/play/cursor.h"
#include "ui/screens/study/act.h"
#include "ui/text/narrate.h"

enum {
    ROWS_TO_A_LINE = 6 /* of the window, to each that the boons may take */
};

/* A puzzle may hinge on any of them. Those that there is no room to explain are named. */
static void add_boons(const Ui *ui, const View *view, Buffer *note)
{
    Buffer rules = {0};
    Buffer names = {0};
    for (int i = 0; i < view->hero.boon_count; i++) {
        buffer_printf(&names, "%s%s", i > 0 ? ", " : "", view->boon_names[i]);
        buffer_printf(&rules, "Your boon, %s. ", view->boon_names[i]);
        describe_perks(view->content, &view->content->boons[view->hero.boons[i]].perks, &rules);
    }
    int width = regions_for(ui->window.width, ui->window.height).messages.width;
    if (canvas_wrap_height(buffer_text(&rules), width) < ui->window.height / ROWS_TO_A_LINE) {
        buffer_add_text(note, buffer_text(&rules));
    } else {
        buffer_printf(note, "Your boon%s: %s. Press %s for the rules.\n",
                      view->hero.boon_count > 1 ? "s" : "", names.bytes,
                      ui_key_name(ui, VERB_CHARACTER).text);
    }
    buffer_free(&rules);
    buffer_free(&names);
}

static void show_task(const Ui *ui, const Attempt *attempt, Hud *hud)
{
    const Plan *plan = &attempt->puzzle->plan;
    add_boons(ui, hud->view, &hud->note);
    int left = puzzle_acts(plan) - attempt->played.count;
    buffer_printf(&hud->note, "Kill every foe unhurt, in %d %sact%s.", left,
                  attempt->played.count > 0 ? "more " : "", left == 1 ? "" : "s");
    if (attempt->has_hint) {
        buffer_add_text(&hud->note, " From here, ");
        act_say(hud->view, ui->display.layout, attempt->hint, &hud->note);
        buffer_add_char(&hud->note, '.');
        cursor_show(hud, act_hex(hud->view, attempt->hint));
    }
}

static void show_puzzle(Ui *ui, int row, Hud *hud)
{
    (void)row;
    const Attempt *attempt = ui->play.coach.subject;
    const Plan *plan = &attempt->puzzle->plan;
    text_copy(hud->heading, sizeof hud->heading, plan->name ? plan->name : attempt->puzzle->id);
    hud->hints.count = 0;
    hud->note_tone = attempt->state == ATTEMPT_OPEN ? TONE_WARNING : TONE_HARM;
    if (attempt->state == ATTEMPT_SOLVED) {
        hud->banner = (Banner){COLOR_LEAF, "Solved", ""};
        text_copy(hud->banner.text, sizeof hud->banner.text,
                  attempt->was_helped ? "With a hint." : "Not a scratch, and not a step to spare.");
        hints_add(&hud->hints, "Enter", "next puzzle");
    } else if (attempt->state == ATTEMPT_OPEN) {
        show_task(ui, attempt, hud);
    } else {
        buffer_add_text(&hud->note,
                        attempt->state == ATTEMPT_HURT ? "You are hurt." : "You are out of acts.");
    }
    if (attempt->state != ATTEMPT_OPEN) {
        hud->compass = NULL;
    }
    if (attempt->state != ATTEMPT_SOLVED) {
        hints_add(&hud->hints, "Backspace", "undo");
        hints_add(&hud->hints, "!", "hint");
    }
    hints_add(&hud->hints, "r", "restart");
    ui_hint(ui, &hud->hints, VERB_CHARACTER, "rules");
    hints_add(&hud->hints, "Esc", "list");
}

static bool press_puzzle(Ui *ui, int row, Input input)
{
    const Attempt *attempt = ui->play.coach.subject;
    uint32_t code = input.key.code;
    bool is_solved = attempt->state == ATTEMPT_SOLVED;
    if (input.verb == VERB_MENU) {
        ui->request = (Request){.kind = REQUEST_PUZZLES, .row = row};
    } else if (code == KEYCODE_ENTER && is_solved) {
        ui->request = (Request){.kind = REQUEST_PUZZLE, .row = row + 1};
    } else if (code == KEYCODE_BACKSPACE) {
        ui->request = (Request){.kind = REQUEST_REWIND, .row = attempt->played.count - 1};
    } else if (code == 'r' && input.verb == VERB_NONE) {
        ui->request = (Request){.kind = REQUEST_REWIND, .row = 0};
    } else if (code == '!' && !is_solved) {
        ui->request.kind = REQUEST_HINT;
    }
    return ui->request.kind != REQUEST_NONE;
}

/* Nothing of a run, such as a tip or an ending, is to come between the player and the board. */
static bool puzzle_played(Ui *ui, int row)
{
    (void)row;
    ui_close_all(ui);
    return true;
}

void ui_expect_puzzle(Ui *ui, const Attempt *attempt, int row)
{
    ui->next_coach = (Coach){.show = show_puzzle,
                             .press = press_puzzle,
                             .played = puzzle_played,
                             .number = row,
                             .subject = attempt};
}
