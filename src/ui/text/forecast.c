#include "ui/text/forecast.h"

#include <string.h>

#include "base/text.h"
#include "ui/text/narrate.h"

/* The life that is lost by the foes that live through it. */
static int wounds_besides(const Preview *preview)
{
    int lost = 0;
    for (int i = 0; i < preview->casualty_count; i++) {
        lost += preview->casualties[i].dies ? 0 : preview->casualties[i].lost;
    }
    return lost;
}

/* Why an act that hurts no foe does not; NULL if it is not meant to. */
static const char *failure_of(const Preview *step)
{
    if (step->foiled) {
        return "to no effect";
    }
    return step->is_blow ? "hitting no foe" : NULL;
}

/* The player's own part of a step in which no foe dies by their hand. */
static void narrate_own_part(const Preview *step, const char *victim, Buffer *out)
{
    int own = step->dealt - step->crossfire;
    buffer_add_text(out, step->verb);
    if (own == 0 && failure_of(step)) {
        buffer_printf(out, ", %s", failure_of(step));
    } else if (step->crossfire > 0) {
        buffer_add_text(out, own > 0 ? worded(" %d", own).text : "");
    } else if (victim) {
        buffer_printf(out, " %s%s", victim, own > 0 ? worded(" for %d", own).text : "");
    } else if (own > 0) {
        buffer_printf(out, " %d foes for %d", int_max(step->casualty_count, 2), own);
    }
}

static void narrate_blow(const Preview *step, const char *victim, Buffer *out)
{
    int own_kills = step->kills - step->crossfire_kills;
    Wording dead = counted(own_kills > 0 ? own_kills : step->kills, "foe", "foes");
    const char *slain = victim && (own_kills == 1 || step->kills == 1) ? victim : dead.text;
    if (own_kills > 0) {
        buffer_printf(out, "%s kills %s", step->verb, slain);
        if (step->crossfire_kills > 0) {
            buffer_printf(out, ", crossfire kills %d", step->crossfire_kills);
        }
        return;
    }
    narrate_own_part(step, victim, out);
    if (step->kills > 0) {
        buffer_printf(out, ", crossfire kills %s", slain);
    } else if (step->crossfire > 0) {
        buffer_printf(out, ", crossfire %d", step->crossfire);
    }
}

/* What befalls foes when the player only moves. */
static void narrate_losses(const Preview *step, const char *victim, Buffer *out)
{
    if (step->kills > 1) {
        buffer_printf(out, "%d foes die", step->kills);
    } else if (step->kills == 1) {
        buffer_printf(out, "%s dies", victim ? victim : "a foe");
    } else if (victim) {
        buffer_printf(out, "%s takes %d", victim, step->dealt);
    } else {
        buffer_printf(out, "%d foes take %d", int_max(step->casualty_count, 2), step->dealt);
    }
}

void narrate_gain(const Preview *step, int room, Buffer *out)
{
    int figures = (int)strlen(step->kills > 0 ? " kills " : "  for 9");
    room -= figures + (step->verb ? text_width(step->verb) : 0);
    const char *victim = step->victim ? narrate_short_name(step->victim, room) : NULL;
    if (step->slide > 0) {
        buffer_printf(out, "slide %d%s", step->slide, step->verb || step->dealt > 0 ? ", " : "");
    }
    if (step->verb) {
        narrate_blow(step, victim, out);
    } else if (step->dealt + step->kills > 0) {
        narrate_losses(step, victim, out);
    }
    bool wounds_are_told =
        step->verb && step->kills == step->crossfire_kills && step->dealt > step->crossfire;
    if (step->kills > 0 && wounds_besides(step) > 0 && !wounds_are_told) {
        buffer_printf(out, ", %d to others", wounds_besides(step));
    }
}

void narrate_price(const Preview *step, Buffer *out)
{
    static const char *const LEADS[] = {
        [WARNING_FUSE] = "sets off ",
        [WARNING_ALARM] = "rings ",
        [WARNING_STATUS] = "",
        [WARNING_MOVED] = "",
        [WARNING_LOST] = "loses ",
        [WARNING_RITE] = "breaks the rite",
        [WARNING_WARD] = "uses up your ward",
    };
    size_t start = out->length;
    if (step->fatal) {
        const char *cause = step->falls ? "chasm" : step->killer;
        buffer_printf(out, "you die%s%s", cause ? ": " : "", cause ? cause : "");
        return;
    }
    if (step->harm > 0) {
        buffer_printf(out, "you lose %d", step->harm);
    }
    for (const Warning *warning = step->warnings; warning < step->warnings + step->warning_count;
         warning++) {
        const char *lead = LEADS[warning->kind];
        if (out->length > start) {
            buffer_add_text(out, ", ");
        } else if (!*lead) {
            buffer_add_text(out, "you are ");
        }
        buffer_add_text(out, lead);
        if (warning->kind != WARNING_RITE && warning->kind != WARNING_WARD) {
            buffer_add_text(out, warning->name);
        }
        if (warning->kind == WARNING_STATUS && warning->amount > 1) {
            buffer_printf(out, " %d turns", warning->amount);
        }
    }
}

static void narrate_crossfire(const Preview *preview, Buffer *out)
{
    bool has_killed = preview->kills > preview->crossfire_kills;
    if (preview->kills == 1 && !has_killed && preview->victim) {
        buffer_printf(out, ", and crossfire kills the %s", preview->victim);
    } else if (preview->crossfire_kills > 0) {
        buffer_printf(out, ", and crossfire kills %d%s", preview->crossfire_kills,
                      has_killed ? " more" : "");
    } else if (preview->crossfire > 0 && !has_killed) {
        buffer_printf(out, ", and crossfire does %d%s", preview->crossfire,
                      preview->dealt > preview->crossfire ? " more" : "");
    }
}

static void narrate_deed(Preview preview, Buffer *out)
{
    if (preview.slide > 0) {
        buffer_printf(out, "Slide %s", counted(preview.slide, "hex", "hexes").text);
        if (preview.verb) {
            buffer_printf(out, " and %s", preview.verb);
        }
    } else {
        buffer_add_text(out, capitalised(preview.verb ? preview.verb : "step").text);
    }
    int own_kills = preview.kills - preview.crossfire_kills;
    if (own_kills > 1) {
        buffer_printf(out, ", killing %d", own_kills);
    } else if (own_kills == 1 && preview.victim) {
        buffer_printf(out, ", killing the %s", preview.victim);
    } else if (preview.dealt > preview.crossfire) {
        buffer_printf(out, ", for %d damage", preview.dealt - preview.crossfire);
    } else if (failure_of(&preview)) {
        buffer_printf(out, ", %s", failure_of(&preview));
    } else if (preview.dealt == 0 && preview.victim) {
        buffer_printf(out, " the %s", preview.victim);
    }
    int wounded = preview.casualty_count - preview.kills;
    if (own_kills > 0 && wounded > 0) {
        buffer_printf(out, " and hurting %d more", wounded);
    }
    narrate_crossfire(&preview, out);
}

static void narrate_warning(const Warning *warning, Buffer *out)
{
    static const char *const SENTENCES[][2] = {
        [WARNING_FUSE] = {" It sets off the ", ", which strikes "},
        [WARNING_ALARM] = {" The ", " rings, and monsters will come."},
        [WARNING_STATUS] = {" You are ", ""},
        [WARNING_MOVED] = {" You are ", "."},
        [WARNING_LOST] = {" The ", " will be lost down the chasm."},
        [WARNING_WARD] = {" It uses up your ", "."},
        [WARNING_RITE] = {" It breaks the rite: ", "."},
    };
    buffer_printf(out, "%s%s%s", SENTENCES[warning->kind][0], warning->name,
                  SENTENCES[warning->kind][1]);
    if (warning->kind == WARNING_STATUS) {
        buffer_printf(out, warning->amount > 1 ? " for %d turns." : ".", warning->amount);
    } else if (warning->kind == WARNING_FUSE) {
        if (warning->amount > 0) {
            buffer_printf(out, "for %d ", warning->amount);
        }
        buffer_printf(out, "%s.", narrate_delay(warning->delay).text);
    }
}

static Wording narrate_death(const Preview *preview)
{
    if (preview->falls) {
        return worded("you would fall into the chasm");
    }
    return preview->killer ? worded("the %s would kill you", preview->killer)
                           : worded("something out of sight would kill you");
}

void narrate_preview(Preview preview, Buffer *out)
{
    if (preview.refusal != REFUSAL_NONE) {
        buffer_add_text(out, refusal_words(preview.refusal));
        return;
    }
    narrate_deed(preview, out);
    if (preview.breath < 0) {
        buffer_printf(out, ", using %d breath", -preview.breath);
    }
    buffer_add_text(out, preview.hastened ? ", in no time" : "");
    if (preview.fatal) {
        buffer_printf(out, ". %s", capitalised(narrate_death(&preview).text).text);
    } else if (preview.harm > 0) {
        buffer_printf(out, ". You lose %d life", preview.harm);
    } else if (preview.warning_count == 0) {
        buffer_add_text(out, ". You are unhurt");
    }
    buffer_add_char(out, '.');
    for (int i = 0; i < preview.warning_count; i++) {
        narrate_warning(&preview.warnings[i], out);
    }
    buffer_add_text(out, preview.unsure ? " It reaches out of sight." : "");
}

static bool survives(Previewer *previewer, Command command)
{
    Preview preview = preview_command(previewer, command);
    return preview.refusal == REFUSAL_NONE && !preview.fatal;
}

void narrate_rescue(const View *view, Previewer *previewer, Buffer *out)
{
    bool step_saves = survives(previewer, (Command){.kind = COMMAND_WAIT});
    bool push_saves = false;
    for (Direction way = DIRECTION_E; way <= DIRECTION_NE; way++) {
        step_saves |= survives(previewer, (Command){.kind = COMMAND_STEP, .direction = way});
        push_saves |= survives(previewer, (Command){.kind = COMMAND_PUSH, .direction = way});
    }
    const char *things[PACK_SIZE + 1];
    int count = 0;
    for (int slot = 0; slot < view->hero.item_count; slot++) {
        if (survives(previewer, (Command){.kind = COMMAND_USE, .slot = slot})) {
            things[count++] = view->pack_looks[slot].name;
        }
    }
    int carried = count;
    if (push_saves && !step_saves) {
        things[count++] = "a push";
    }
    Buffer means = {0};
    for (int i = 0; i < count; i++) {
        const char *joint = i == count - 1 ? " or " : ", ";
        buffer_printf(&means, "%s%s%s", i > 0 ? joint : "", i < carried ? "your " : "", things[i]);
    }
    if (means.length > 0) {
        buffer_printf(out,
                      step_saves ? "%sAnother step would save you, and so would %s."
                                 : "%sNo step will save you, but %s would.",
                      out->length ? "\n" : "", means.bytes);
    }
    buffer_free(&means);
}

void narrate_fatal(const View *view, Previewer *previewer, Command command, Buffer *out)
{
    Preview preview = preview_command(previewer, command);
    buffer_printf(out, "That would be fatal: %s.", narrate_death(&preview).text);
    if (!preview.falls) {
        buffer_printf(out, " You have %d life, and would lose %d.", view->player.life,
                      int_max(preview.harm, view->player.life));
    }
    narrate_rescue(view, previewer, out);
}
