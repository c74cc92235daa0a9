#include "ui/text/inspect.h"

#include "ui/text/journey.h"
#include "ui/text/narrate.h"
#include "ui/text/sights.h"

static void narrate_intents(const View *view, const Actor *actor, Buffer *out)
{
    static const char *const MOODS[AWARENESS_COUNT] = {
        [AWARENESS_ASLEEP] = "It is asleep",
        [AWARENESS_WATCHING] = "It is on watch, and has not seen you",
        [AWARENESS_WANDERING] = "It is wandering, and has not seen you",
        [AWARENESS_HUNTING] = "It is hunting you, but cannot strike next turn",
    };
    const Threat *threat = view_threat_of(view, actor->id, NULL);
    buffer_add_text(out, threat ? "It will " : MOODS[actor->awareness]);
    while (threat) {
        narrate_threat(view, threat, out);
        threat = view_threat_of(view, actor->id, threat);
        buffer_add_text(out, threat ? "; and " : "");
    }
}

/* Which of its attacks it must wait for. */
static void narrate_cooldowns(const MonsterDef *def, const Actor *actor, Buffer *out)
{
    for (int i = 0; i < def->attack_count; i++) {
        if (actor->cooldowns[i] > 0) {
            buffer_printf(out, " It can %s again in %s.", def->attacks[i].verb,
                          counted(actor->cooldowns[i], "turn", "turns").text);
        }
    }
}

static void narrate_state(const View *view, Layout layout, const Foe *foe, Buffer *out)
{
    static const char *const ROLES[ROLE_COUNT] = {"", ", a guardian", ", the keeper"};
    const Actor *actor = &foe->actor;
    buffer_printf(out, " Life %d/%d, facing %s%s", actor->life, actor_stat(actor, STAT_LIFE),
                  layout_direction_name(layout, actor->facing), ROLES[actor->role]);
    if (foe->phase_count > 1) {
        buffer_printf(out, ", in phase %d of %d", foe->phase, foe->phase_count);
    }
    Buffer conditions = {0};
    narrate_conditions(foe, &conditions);
    buffer_printf(out, "%s%s. ", conditions.length ? ", " : "", buffer_text(&conditions));
    buffer_free(&conditions);
    narrate_intents(view, actor, out);
    if (foe->next_verb) {
        buffer_printf(out, "; its next move is to %s", foe->next_verb);
    }
    buffer_add_char(out, '.');
    if (actor->grudge == GRUDGE_LIMIT - 1) {
        buffer_add_text(out, " One more shove, hold or stun makes it steadfast.");
    }
}

static void narrate_odds(Odds odds, Buffer *out)
{
    Wording steps = counted(odds.weapon_steps, "weapon step", "weapon steps");
    Wording bumps = counted(odds.bumps, "bump", "bumps");
    if (odds.weapon_steps > 0 && odds.bumps > 0) {
        buffer_printf(out, " You kill it in %s or %s", steps.text, bumps.text);
    } else if (odds.weapon_steps > 0 || odds.bumps > 0) {
        buffer_printf(out, " You kill it in %s", odds.bumps > 0 ? bumps.text : steps.text);
    } else {
        buffer_add_text(out, " You cannot hurt it face to face");
    }
    if (odds.its_blows > 0) {
        buffer_printf(out, "; it kills you in %s.", counted(odds.its_blows, "blow", "blows").text);
    } else {
        buffer_add_text(out, "; it has no attack that wounds.");
    }
}

/* The odds say nothing of how to deal with these, and their own prose does. */
static bool is_a_riddle(const View *view, const Foe *foe)
{
    bool is_quarry = view->journey.rite == RITE_OPEN &&
                     view->content->rites[view->place.rite].quarry == foe->actor.def;
    return is_quarry || foe->proof || foe->actor.role == ROLE_KEEPER ||
           actor_has(&foe->actor, TRAIT_INERT);
}

void inspect_foe(const View *view, Layout layout, Previewer *previewer, const Foe *foe, Buffer *out)
{
    const Actor *actor = &foe->actor;
    if (!actor_has(actor, TRAIT_INERT)) {
        narrate_state(view, layout, foe, out);
    }
    if (!view->content) {
        return;
    }
    const MonsterDef *def = &view->content->monsters[actor->def];
    narrate_cooldowns(def, actor, out);
    if (is_a_riddle(view, foe)) {
        buffer_printf(out, " %s", def->def.text);
    } else if (previewer) {
        narrate_odds(preview_odds(previewer, actor->id), out);
    }
    if (foe->mutation.name) {
        buffer_printf(out, " %s: %s", capitalised(foe->mutation.name).text,
                      view->content->mutations[actor->mutation].def.text);
    }
}

void inspect_hex(const View *view, Layout layout, Previewer *previewer, Hex hex, Buffer *out)
{
    const Foe *foe = view_foe_at(view, hex);
    const WayOn *way = view_way_at(view, hex);
    const Mark *mark = view_mark_at(view, hex);
    Hex meeting;
    if (foe) {
        inspect_foe(view, layout, previewer, foe, out);
    } else if (way) {
        buffer_add_char(out, ' ');
        narrate_way(view, way, out);
    } else {
        narrate_gist(view, hex, out);
    }
    if (sights_find_meeting(view, &meeting) && hex_equal(hex, meeting)) {
        buffer_add_text(out, " The two who share one life would meet here.");
    }
    if (mark) {
        buffer_add_char(out, ' ');
        narrate_mark(view, mark, out);
    }
    if (hex_equal(hex, view->player.at) && (view->omen.name || view->rite.name)) {
        buffer_add_char(out, '\n');
        narrate_fortune(view->content, view->place, TELL_PROSE, out);
        buffer_cut(out, out->length - 1);
    }
}
