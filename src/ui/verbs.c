/* What each verb does, whether it came from a key or from the menu. */
#include "ui/screens/modes.h"
#include "ui/text/sights.h"

static void wait(Ui *ui)
{
    ui_play(ui, (Command){.kind = COMMAND_WAIT});
}

static void take(Ui *ui)
{
    if (ui->view->offer_count > 0) {
        ui_open(ui, &MODE_SHRINE);
    } else {
        ui_play(ui, (Command){.kind = COMMAND_TAKE});
    }
}

static void fire(Ui *ui)
{
    arms_open(ui, COMMAND_FIRE);
}

static void throw(Ui * ui)
{
    arms_open(ui, COMMAND_THROW);
}

static void explore(Ui *ui)
{
    ui->has_explored = true;
    ui_set_off(ui, (Errand){.kind = ERRAND_EXPLORE});
}

static void descend(Ui *ui)
{
    if (view_flags(ui->view, ui->view->player.at) & TERRAIN_EXIT) {
        ui_play(ui, (Command){.kind = COMMAND_DESCEND});
    } else {
        ui_set_off(ui, (Errand){.kind = ERRAND_WAY_ON});
    }
}

static void scan(Ui *ui)
{
    HexList sights;
    sights_list(ui->view, SIGHTS_ALL, &sights);
    if (sights.count > 0) {
        look_open(ui, sights.hexes[0]);
    } else {
        ui_say(ui, "There is nothing of note in sight.");
    }
}

static void give_up(Ui *ui)
{
    ui_open(ui, &MODE_GIVE_UP)->verb = VERB_GIVE_UP;
    ui_guard(ui);
}

static void switch_view(Ui *ui)
{
    Settings settings = ui->settings;
    settings.view = ui->display.layout == LAYOUT_COMPACT ? VIEW_HONEYCOMB : VIEW_COMPACT;
    ui_change_settings(ui, &settings);
}

typedef enum {
    WHEN_EVER,
    WHEN_PLAYING,
} When;

/* A verb calls a function, opens a screen, or makes a request. */
static const struct {
    When when;
    void (*act)(Ui *ui);
    const Mode *opens;
    RequestKind request;
    unsigned needs; /* Offers */
} DEEDS[VERB_COUNT] = {
    [VERB_WAIT] = {WHEN_PLAYING, .act = wait},
    [VERB_TAKE] = {WHEN_PLAYING, .act = take},
    [VERB_INVENTORY] = {WHEN_EVER, .opens = &MODE_INVENTORY},
    [VERB_FIRE] = {WHEN_PLAYING, .act = fire},
    [VERB_THROW] = {WHEN_PLAYING, .act = throw},
    [VERB_PUSH] = {WHEN_PLAYING, .opens = &MODE_PUSH},
    [VERB_EXPLORE] = {WHEN_PLAYING, .act = explore},
    [VERB_DESCEND] = {WHEN_PLAYING, .act = descend},
    [VERB_TRAVEL] = {WHEN_PLAYING, .opens = &MODE_TRAVEL},
    [VERB_RUN] = {WHEN_PLAYING, .opens = &MODE_RUN},
    [VERB_LOOK] = {WHEN_EVER, .opens = &MODE_LOOK},
    [VERB_SCAN] = {WHEN_EVER, .act = scan},
    [VERB_SURVEY] = {WHEN_EVER, .opens = &MODE_SURVEY},
    [VERB_OVERVIEW] = {WHEN_EVER, .opens = &MODE_OVERVIEW},
    [VERB_MESSAGES] = {WHEN_EVER, .opens = &MODE_MESSAGES},
    [VERB_CHARACTER] = {WHEN_EVER, .opens = &MODE_CHARACTER},
    [VERB_CODEX] = {WHEN_EVER, .opens = &MODE_CODEX},
    [VERB_VIEW] = {WHEN_EVER, .act = switch_view},
    [VERB_OPTIONS] = {WHEN_EVER, .opens = &MODE_OPTIONS},
    [VERB_HELP] = {WHEN_EVER, .opens = &MODE_HELP},
    [VERB_SCORES] = {WHEN_EVER, .request = REQUEST_SCORES, .needs = OFFER_SCORES},
    [VERB_WATCH] = {WHEN_EVER, .request = REQUEST_LIVE_GAMES, .needs = OFFER_WATCHING},
    [VERB_NEW_RUN] = {WHEN_EVER, .opens = &MODE_KITS, .needs = OFFER_NEW_RUN},
    [VERB_GIVE_UP] = {WHEN_PLAYING, .act = give_up},
    [VERB_QUIT] = {WHEN_EVER, .request = REQUEST_QUIT},
    [VERB_MENU] = {WHEN_EVER, .opens = &MODE_MENU},
};

bool ui_offers(const Ui *ui, Verb verb)
{
    return (DEEDS[verb].needs & ~ui->offers) == 0 &&
           (DEEDS[verb].when == WHEN_EVER || !ui_run_is_over(ui));
}

void ui_do(Ui *ui, Verb verb)
{
    if (!ui_offers(ui, verb)) {
        ui_say(ui, "%s",
               DEEDS[verb].needs ? "That is not on offer here." : refusal_words(REFUSAL_RUN_OVER));
    } else if (DEEDS[verb].act) {
        DEEDS[verb].act(ui);
    } else if (DEEDS[verb].opens) {
        Screen *screen = ui_open(ui, DEEDS[verb].opens);
        screen->verb = verb;
        screen->cursor = ui_shown_view(ui)->player.at;
        screen->mark.scroll = verb == VERB_MESSAGES ? INT16_MAX : 0; /* the newest are last */
    } else {
        ui->request.kind = DEEDS[verb].request;
    }
}
