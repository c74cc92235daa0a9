#include "ui/screens/study/retry.h"

#include "base/text.h"
#include "ui/screens/screen.h"

static void show_retry(Ui *ui, int moment, Hud *hud)
{
    text_format(hud->heading, sizeof hud->heading, "Practice from %c", 'A' + moment);
    hud->hints.count = 0;
    if (ui_run_is_over(ui)) {
        buffer_add_text(&hud->note, ui->play.view->ending.story);
    }
    hints_add(&hud->hints, "r", "try again");
    hints_add(&hud->hints, "Esc", "back to the review");
    ui_hint(ui, &hud->hints, VERB_HELP, "help");
}

static bool press_retry(Ui *ui, int moment, Input input)
{
    if (input.verb == VERB_MENU) {
        ui->request = (Request){.kind = REQUEST_REVIEW_AGAIN, .row = moment};
    } else if (input.key.code == 'r' && input.verb == VERB_NONE) {
        ui->request = (Request){.kind = REQUEST_RETRY, .row = moment};
    }
    return ui->request.kind != REQUEST_NONE;
}

/* A death or a win here is only practice, and gets no ending. */
static bool retry_played(Ui *ui, int moment)
{
    (void)moment;
    if (ui_run_is_over(ui)) {
        ui_close_all(ui);
    }
    return ui_run_is_over(ui);
}

void ui_expect_retry(Ui *ui, int moment)
{
    ui->next_coach =
        (Coach){.show = show_retry, .press = press_retry, .played = retry_played, .number = moment};
}
