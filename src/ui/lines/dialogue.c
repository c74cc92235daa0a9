#include "ui/lines/dialogue.h"

#include <string.h>

#include "base/text.h"
#include "content/names.h"
#include "pilot/autopilot.h"
#include "ui/lines/bearing.h"
#include "ui/lines/listing.h"
#include "ui/lines/order.h"
#include "ui/lines/report.h"
#include "ui/text/forecast.h"
#include "ui/text/regret.h"

enum {
    FARTHEST_SLIP = 2 /* letters: a word that is further from every command meant none of them */
};

struct Dialogue {
    const View *view;
    Previewer *previewer;
    Autopilot *pilot;
    Buffer said;
    Request request;
    bool reports_turn; /* at the end of the answer */
    bool is_walking;
    bool may_confirm;  /* the line before this one was questioned */
    bool must_confirm; /* this one has been */
    Command questioned;
};

/* One line that is being carried out. Returning false says the error. */
typedef struct {
    Dialogue *dialogue;
    const View *view;
    Typed typed;
    int argument;
    Error error;
} Hearing;

static bool is_all(Hearing *hearing)
{
    const char *word = typed_word(&hearing->typed);
    return !*word || error_set(&hearing->error, "'%s' is more than that needs.", word);
}

/* Whatever the screens ask about first is asked about here too. */
static bool is_questioned(Dialogue *dialogue, Command command)
{
    if (dialogue->may_confirm && command_equal(command, dialogue->questioned)) {
        return false;
    }
    Preview preview = preview_command(dialogue->previewer, command);
    Regret regret = regret_of(dialogue->view, command, &preview);
    if (regret == REGRET_NONE) {
        return false;
    }
    regret_say(regret, dialogue->view, dialogue->previewer, command, &dialogue->said);
    buffer_add_text(&dialogue->said, "\nSay 'yes', or the same again, to do it.\n");
    dialogue->questioned = command;
    dialogue->must_confirm = true;
    return true;
}

static bool read_command(Hearing *hearing, Command *command)
{
    return order_read(hearing->view, hearing->dialogue->previewer, (CommandKind)hearing->argument,
                      &hearing->typed, command, &hearing->error) &&
           is_all(hearing);
}

static bool play(Hearing *hearing)
{
    Command command;
    if (!read_command(hearing, &command)) {
        return false;
    }
    if (!is_questioned(hearing->dialogue, command)) {
        hearing->dialogue->request = (Request){.kind = REQUEST_PLAY, .command = command};
    }
    return true;
}

static bool wear(Hearing *hearing)
{
    Hearing copy = *hearing;
    Command command;
    bool is_worn = read_command(&copy, &command) && hearing->view->hero.pack[command.slot].worn;
    return is_worn ? error_set(&hearing->error, "You have it on already.") : play(hearing);
}

static bool confirm(Hearing *hearing)
{
    Dialogue *dialogue = hearing->dialogue;
    if (dialogue->may_confirm) {
        dialogue->request = (Request){.kind = REQUEST_PLAY, .command = dialogue->questioned};
    }
    return dialogue->may_confirm || error_set(&hearing->error, "Nothing is waiting for a yes.");
}

static void walk_on(Dialogue *dialogue)
{
    Command command;
    Halt halt = dialogue->view->ending.outcome == OUTCOME_PLAYING
                    ? autopilot_next(dialogue->pilot, dialogue->view, &command)
                    : HALT_ARRIVED;
    dialogue->is_walking = halt == HALT_NONE;
    dialogue->reports_turn |= halt == HALT_DANGER || halt == HALT_FOE;
    const char *why = autopilot_words(dialogue->pilot);
    if (dialogue->is_walking) {
        dialogue->request = (Request){.kind = REQUEST_PLAY, .command = command};
    } else if (*why) {
        buffer_printf(&dialogue->said, "%s\n", why);
    }
}

static bool walk(Hearing *hearing)
{
    Errand errand = {.kind = (ErrandKind)hearing->argument};
    Typed *typed = &hearing->typed;
    if (hearing->view->ending.outcome != OUTCOME_PLAYING) {
        return error_set(&hearing->error, "%s", refusal_words(REFUSAL_RUN_OVER));
    }
    if (errand.kind == ERRAND_RUN && !typed_direction(typed, &errand.direction)) {
        return error_set(&hearing->error, "Which way? The six are e, se, sw, w, nw and ne.");
    }
    typed_take(typed, "to");
    if (errand.kind == ERRAND_TRAVEL &&
        !bearing_read(hearing->view, typed, &errand.goal, &hearing->error)) {
        return false;
    }
    if (!is_all(hearing)) {
        return false;
    }
    autopilot_start(hearing->dialogue->pilot, hearing->view, errand);
    walk_on(hearing->dialogue);
    return true;
}

static bool look(Hearing *hearing)
{
    Dialogue *dialogue = hearing->dialogue;
    Hex hex;
    typed_take(&hearing->typed, "at");
    if (!*typed_word(&hearing->typed)) {
        listing_sights(hearing->view, &dialogue->said);
    } else if (bearing_read(hearing->view, &hearing->typed, &hex, &hearing->error)) {
        listing_hex(hearing->view, dialogue->previewer, hex, &dialogue->said);
    } else {
        return false;
    }
    return true;
}

static bool list_foes(Hearing *hearing)
{
    listing_foes(hearing->view, hearing->dialogue->previewer, &hearing->dialogue->said);
    return true;
}

static bool list_steps(Hearing *hearing)
{
    report_steps(hearing->view, hearing->dialogue->previewer, &hearing->dialogue->said);
    return true;
}

static bool tell_about(Hearing *hearing)
{
    return listing_about(hearing->view, &hearing->typed, &hearing->dialogue->said, &hearing->error);
}

static bool ask_program(Hearing *hearing)
{
    Request request = {.kind = (RequestKind)hearing->argument};
    if (request.kind == REQUEST_SAVED_RUNS) {
        typed_number(&hearing->typed, 1, INT32_MAX, &request.row);
    }
    if (!is_all(hearing)) {
        return false;
    }
    hearing->dialogue->request = request;
    return true;
}

static bool start_run(Hearing *hearing)
{
    Typed *typed = &hearing->typed;
    Request request = {.kind = REQUEST_NEW_RUN, .kit = hearing->view->hero.kit};
    while (*typed_word(typed)) {
        DefId kit = content_find(hearing->view->content, DEF_KIT, typed_word(typed));
        if (kit != NO_DEF) {
            request.kit = kit;
            typed->next++;
        } else if (typed_take(typed, "short")) {
            request.short_run = true;
        } else if (typed_take(typed, "daily")) {
            request.daily = true;
        } else if (!typed_take(typed, "run") &&
                   !(typed_take(typed, "rank") &&
                     typed_number(typed, 0, RANK_MAX, &request.rank))) {
            return error_set(
                &hearing->error,
                "After 'new' can come one of the 'kits', 'short', 'daily' or 'rank N'.");
        }
    }
    hearing->dialogue->request = request;
    return true;
}

static bool explain_attack(Hearing *hearing)
{
    return error_set(&hearing->error,
                     "You attack by stepping. 'steps' says what each step would do.");
}

static bool try_out(Hearing *hearing);
static bool help(Hearing *hearing);

/* A word either has a function that reads the rest of the line, or lists something. */
static const struct {
    const char *words;        /* the first, and others that mean the same */
    const char *usage, *help; /* NULL for a word that only says what to type instead */
    bool (*carry_out)(Hearing *hearing);
    int argument;
    void (*list)(const View *view, Buffer *out);
} WORDS[] = {
    {"step", "e, se, sw, w, nw or ne", "step that way, which is also how you attack", play,
     COMMAND_STEP, NULL},
    {"attack hit kill", NULL, .carry_out = explain_attack},
    {"wait", "wait", "get a breath back", play, COMMAND_WAIT, NULL},
    {"push", "push ne", "push a foe, or shut a door", play, COMMAND_PUSH, NULL},
    {"throw", "throw javelin at ghoul", "or at steps: 2 east and 1 north-east", play, COMMAND_THROW,
     NULL},
    {"fire shoot", "fire wand at ghoul", "the same for a bow or a wand", play, COMMAND_FIRE, NULL},
    {"use drink read", "use mending", "drink or read it", play, COMMAND_USE, NULL},
    {"take get", "take", "pick up what is underfoot", play, COMMAND_TAKE, NULL},
    {"wear wield", "wear sabre", "put it on", wear, COMMAND_EQUIP, NULL},
    {"remove equip", "remove sabre", "take it off; 'equip' does either", play, COMMAND_EQUIP, NULL},
    {"drop", "drop item 3", "by its name, or its number in the pack", play, COMMAND_DROP, NULL},
    {"choose", "choose 2", "take a shrine's boon", play, COMMAND_CHOOSE, NULL},
    {"trade", "trade mending", "or 'trade boon': spend grave goods at a shrine", play,
     COMMAND_TRADE, NULL},
    {"descend down", "descend", "take the way on underfoot", play, COMMAND_DESCEND, NULL},
    {"try", "try push ne", "say what any of those would do", .carry_out = try_out},
    {"explore", "explore", "walk on until something happens", walk, ERRAND_EXPLORE, NULL},
    {"go travel", "go shrine", "walk to a thing, to 'way 2', or by steps", walk, ERRAND_TRAVEL,
     NULL},
    {"run", "run east", "straight on, until there is a choice", walk, ERRAND_RUN, NULL},
    {"look examine l", "look", "all that is in sight; or 'look ghoul', 'look 2 east'",
     .carry_out = look},
    {"foes", "foes", "each foe's life, facing and next act", .carry_out = list_foes},
    {"steps", "steps", "what each step would do", .carry_out = list_steps},
    {"map", "map", "a picture of what is near", .list = listing_map},
    {"pack inventory i", "pack", "what you carry", .list = listing_pack},
    {"me character", "me", "your weapon, gear and boons", .list = listing_hero},
    {"level ways", "level", "this land's rule, omen, rite and kinds of ground, and the ways on",
     .list = listing_level},
    {"rules", "rules", "how the game is played", .list = listing_rules},
    {"about codex", "about ghoul", "the rules of anything that you have met",
     .carry_out = tell_about},
    {"messages log", "messages", "the latest of them", .list = listing_messages},
    {"kits", "kits", "what a run can start with", .list = listing_kits},
    {"new", "new dancer short", "start a run; also 'daily', 'rank 2'. This one is kept",
     .carry_out = start_run},
    {"runs resume", "runs", "your saved runs; 'resume 2' takes one up", ask_program,
     REQUEST_SAVED_RUNS, NULL},
    {"scores", "scores", "the boards", ask_program, REQUEST_SCORES, NULL},
    {"review", "review", "the costliest moments of a run that is over", ask_program, REQUEST_REVIEW,
     NULL},
    {"give", "give up", "end this run", play, COMMAND_GIVE_UP, NULL},
    {"yes", "yes", "do what you were warned about", .carry_out = confirm},
    {"help ?", "help", "this list", .carry_out = help},
    {"quit exit save q", "quit", "save, and leave", ask_program, REQUEST_QUIT, NULL},
};

static bool help(Hearing *hearing)
{
    Buffer *said = &hearing->dialogue->said;
    buffer_add_text(said, "Go down the barrow, take the crown, and get out alive. Each attack is "
                          "told before it lands, and each weapon strikes on its own steps.\n");
    for (int i = 0; i < COUNT_OF(WORDS); i++) {
        if (WORDS[i].usage) {
            buffer_printf(said, "%s: %s.\n", WORDS[i].usage, WORDS[i].help);
        }
    }
    return true;
}

static bool suggest(const char *word, Error *error)
{
    char best[TYPED_WORD_SIZE] = "";
    for (int i = 0; i < COUNT_OF(WORDS) + DIRECTION_COUNT; i++) {
        Typed known;
        typed_split(i < COUNT_OF(WORDS) ? WORDS[i].words : DIRECTION_NAMES[i - COUNT_OF(WORDS)],
                    &known);
        for (int j = 0; j < known.count; j++) {
            if (!*best ||
                text_edit_distance(word, known.words[j]) < text_edit_distance(word, best)) {
                text_copy(best, sizeof best, known.words[j]);
            }
        }
    }
    if (text_edit_distance(word, best) > int_min((int)strlen(word) / 2, FARTHEST_SLIP)) {
        return error_set(error, "'%s' is no command. 'help' lists them.", word);
    }
    return error_set(error, "'%s' is no command. Did you mean '%s'? 'help' lists them.", word,
                     best);
}

/* Takes the first word, and returns its row, or -1. A direction by itself is a step. */
static int read_word(Hearing *hearing)
{
    Typed *typed = &hearing->typed;
    Typed rest = *typed;
    if (typed_direction(&rest, &(Direction){0})) {
        hearing->argument = COMMAND_STEP;
        return 0;
    }
    for (int i = 0; i < COUNT_OF(WORDS); i++) {
        Typed known;
        typed_split(WORDS[i].words, &known);
        for (int j = 0; j < known.count; j++) {
            if (typed_take(typed, known.words[j])) {
                hearing->argument = WORDS[i].argument;
                return i;
            }
        }
    }
    rest = *typed;
    if (typed_take(&rest, "north") || typed_take(&rest, "south") || typed_take(&rest, "n") ||
        typed_take(&rest, "s")) {
        error_set(&hearing->error, "No step goes that way. The six are e, se, sw, w, nw and ne.");
    } else {
        suggest(typed_word(typed), &hearing->error);
    }
    return -1;
}

static bool try_out(Hearing *hearing)
{
    Command command;
    int row = read_word(hearing);
    if (row < 0 || (WORDS[row].carry_out != play && WORDS[row].carry_out != wear)) {
        return error_set(&hearing->error, "Name an act to try, as in 'try push ne'.");
    }
    if (!read_command(hearing, &command)) {
        return false;
    }
    report_act(hearing->view, hearing->dialogue->previewer, command, &hearing->dialogue->said);
    return true;
}

static bool carry_out(Hearing *hearing)
{
    int row = read_word(hearing);
    if (row >= 0 && WORDS[row].list) {
        WORDS[row].list(hearing->view, &hearing->dialogue->said);
        return true;
    }
    return row >= 0 && WORDS[row].carry_out(hearing);
}

Request dialogue_hear(Dialogue *dialogue, const char *line)
{
    Hearing hearing = {.dialogue = dialogue, .view = dialogue->view};
    dialogue->request = (Request){0};
    dialogue->may_confirm = dialogue->must_confirm;
    dialogue->must_confirm = false;
    if (!typed_split(line, &hearing.typed)) {
        buffer_add_text(&dialogue->said, "That is too long for a command.\n");
    } else if (hearing.typed.count == 0) {
        dialogue->reports_turn = true;
    } else if (!carry_out(&hearing)) {
        buffer_printf(&dialogue->said, "%s\n", hearing.error.text);
    }
    return dialogue->request;
}

static void take_in_view(Dialogue *dialogue)
{
    preview_begin(dialogue->previewer, dialogue->view);
    autopilot_observe(dialogue->pilot, dialogue->view);
    report_events(dialogue->view, &dialogue->said);
    dialogue->reports_turn = true;
}

Request dialogue_played(Dialogue *dialogue, Refusal refusal)
{
    dialogue->request = (Request){0};
    if (refusal != REFUSAL_NONE) {
        buffer_printf(&dialogue->said, "%s\n", refusal_words(refusal));
        dialogue->is_walking = false;
        return dialogue->request;
    }
    take_in_view(dialogue);
    if (dialogue->is_walking) {
        walk_on(dialogue);
    }
    return dialogue->request;
}

void dialogue_answer(Dialogue *dialogue, Buffer *out)
{
    report_standing(dialogue->view, out);
    buffer_add_text(out, buffer_text(&dialogue->said));
    buffer_cut(&dialogue->said, 0);
    if (dialogue->reports_turn) {
        report_turn(dialogue->view, dialogue->previewer, out);
    }
    dialogue->reports_turn = false;
}

void dialogue_begin(Dialogue *dialogue, const View *view)
{
    preview_free(dialogue->previewer);
    dialogue->previewer = preview_new(view->content);
    dialogue->view = view;
    take_in_view(dialogue);
}

Dialogue *dialogue_new(void)
{
    Dialogue *dialogue = memory_new(1, sizeof *dialogue);
    dialogue->pilot = autopilot_new();
    return dialogue;
}

void dialogue_free(Dialogue *dialogue)
{
    preview_free(dialogue->previewer);
    autopilot_free(dialogue->pilot);
    buffer_free(&dialogue->said);
    free(dialogue);
}
