#include "ui/screens/verbs.h"

#include "ui/screens/notice.h"
#include "ui/screens/screen.h"

typedef enum {
    NEEDS_NOTHING,
    NEEDS_RUN,  /* though it may be over */
    NEEDS_PLAY, /* a run that is not */
} Needs;

static const struct {
    void (*act)(Ui *ui);
    RequestKind request;
    Needs needs;
    unsigned features;
} VERB_ACTIONS[VERB_COUNT] = {
#define AS_ROW(verb, function, what, feature) \
    [verb] = {function, .needs = (what), .features = (feature)},
    VERB_FUNCTIONS(AS_ROW)
#undef AS_ROW
        [VERB_SCORES] = {.request = REQUEST_SCORES, .features = FEATURE_SCORES},
    [VERB_PAST_RUNS] = {.request = REQUEST_PAST_RUNS, .features = FEATURE_SCORES},
    [VERB_SSH_KEYS] = {.request = REQUEST_KEYS, .features = FEATURE_KEYS},
    [VERB_WATCH] = {.request = REQUEST_LIVE_GAMES, .features = FEATURE_WATCHING},
    [VERB_SAVED_RUNS] = {.request = REQUEST_SAVED_RUNS, .features = FEATURE_NEW_RUN},
    [VERB_QUIT] = {.request = REQUEST_QUIT},
};

static bool has_features(const Ui *ui, Verb verb)
{
    return (VERB_ACTIONS[verb].features & ~ui->features) == 0;
}

bool ui_can(const Ui *ui, Verb verb)
{
    Needs needs = VERB_ACTIONS[verb].needs;
    return has_features(ui, verb) && (needs != NEEDS_RUN || ui_shown_view(ui)) &&
           (needs != NEEDS_PLAY || !ui_run_is_over(ui));
}

void ui_do(Ui *ui, Verb verb)
{
    const Screen *before = ui->top;
    if (!ui_can(ui, verb)) {
        ui_say(ui, "%s",
               has_features(ui, verb) && ui->play.view ? refusal_words(REFUSAL_RUN_OVER)
                                                       : "That is not on offer here.");
    } else if (!VERB_ACTIONS[verb].act) {
        ui->request.kind = VERB_ACTIONS[verb].request;
    } else {
        VERB_ACTIONS[verb].act(ui);
    }
    if (ui->top != before && ui->top->under && ui->top->verb == VERB_NONE) {
        ui->top->verb = verb;
    }
}
