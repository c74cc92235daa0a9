#include "ui/text/narrate.h"

#include <ctype.h>
#include <string.h>

#include "base/text.h"
#include "content/describe/describe.h"
#include "model/footing.h"

void narrate_count(int count, const char *one, const char *many, Buffer *out)
{
    buffer_printf(out, "%d %s", count, count == 1 ? one : many);
}

Wording capitalised(const char *text)
{
    Wording result;
    text_copy(result.text, sizeof result.text, text);
    result.text[0] = (char)(*text & 0x80 ? *text : toupper(*text));
    return result;
}

void narrate_place(const View *view, Layout layout, Hex hex, Buffer *out)
{
    Hex offset = grid_offset(&view->grid, view->player.at, hex);
    if (hex_length(offset) == 0) {
        buffer_add_text(out, "here");
        return;
    }
    narrate_count(hex_length(offset), "hex", "hexes", out);
    buffer_printf(out, " away at %d o'clock", layout_hour(layout, offset));
}

static void narrate_ground(const View *view, Hex hex, Buffer *out)
{
    static const char *const SHRINES[] = {"", " (guarded)", " (open)", " (spent)"};
    Spot spot = view_spot(view, hex);
    if (spot.cloud != NO_CLOUD) {
        buffer_printf(out, "%s over ", view->terrain[spot.cloud].def.look.name);
    }
    const TerrainDef *terrain = &view->terrain[spot.terrain];
    buffer_add_text(out, terrain->def.look.name);
    if (terrain->flags & TERRAIN_SHRINE) {
        buffer_add_text(out, SHRINES[view->shrine]);
    } else if (terrain->flags & TERRAIN_EXIT && view->exit_sealed) {
        buffer_add_text(out, " (sealed)");
    }
}

static void narrate_item(const KnownItem *item, Buffer *out)
{
    buffer_add_text(out, item->look.name);
    if (item->floor.item.count > 1) {
        buffer_printf(out, " (%d)", item->floor.item.count);
    }
}

void narrate_thing(const View *view, Hex hex, Buffer *out)
{
    const Foe *foe = view_foe_at(view, hex);
    const KnownItem *item = view_item_at(view, hex);
    if (view_spot(view, hex).known == KNOWN_NOT) {
        buffer_add_text(out, "unexplored");
    } else if (foe) {
        buffer_add_text(out, narrate_foe_name(foe).text);
    } else if (item) {
        narrate_item(item, out);
    } else {
        narrate_ground(view, hex, out);
    }
}

void narrate_hex(const View *view, Layout layout, Hex hex, Buffer *out)
{
    char name[HEX_NAME_SIZE];
    hex_name(hex, name);
    buffer_printf(out, "%s, ", name);
    narrate_place(view, layout, hex, out);
    buffer_add_text(out, hex_equal(hex, view->player.at) ? ": you, on " : ": ");
    narrate_thing(view, hex, out);

    Spot spot = view_spot(view, hex);
    const KnownItem *item = view_item_at(view, hex);
    bool has_foe = view_foe_at(view, hex) != NULL;
    if (has_foe && item) {
        buffer_add_text(out, ", over ");
        narrate_item(item, out);
    }
    if ((has_foe || item) && (spot.terrain != TERRAIN_ID_FLOOR || spot.cloud != NO_CLOUD)) {
        buffer_add_text(out, ", on ");
        narrate_ground(view, hex, out);
    }
    buffer_add_text(out, spot.known == KNOWN_REMEMBERED ? ", out of sight." : ".");
}

void narrate_gist(const View *view, Hex hex, Buffer *out)
{
    const KnownItem *item = view_item_at(view, hex);
    Spot spot = view_spot(view, hex);
    DefId terrain = spot.cloud == NO_CLOUD ? spot.terrain : spot.cloud;
    if (item || terrain > TERRAIN_ID_FLOOR) {
        Buffer rules = {0};
        describe_def(view->content, item ? DEF_ITEM : DEF_TERRAIN,
                     item ? item->floor.item.def : terrain, &rules);
        const char *text = buffer_text(&rules);
        buffer_printf(out, " %.*s", (int)strcspn(text, "\n"), text);
        buffer_free(&rules);
    }
}

const char *narrate_status(const Actor *actor, Status status)
{
    bool rests =
        status == STATUS_HELD && actor_has(actor, TRAIT_SLOW) && actor->statuses[status] == 1;
    return rests ? "resting" : status_name(status);
}

bool life_is_low(const Actor *actor)
{
    return 3 * actor->life <= actor_stat(actor, STAT_LIFE);
}

Wording narrate_foe_name(const Foe *foe)
{
    Wording name;
    const char *adjective = foe->mutation.name;
    text_format(name.text, sizeof name.text, "%s%s%s", adjective ? adjective : "",
                adjective ? " " : "", foe->look.name);
    return name;
}

const char *narrate_short_name(const char *name, int room)
{
    const char *last_word = strrchr(name, ' ');
    return last_word && text_width(name) > room ? last_word + 1 : name;
}

void narrate_conditions(const Foe *foe, Buffer *out)
{
    size_t start = out->length;
    buffer_add_text(out, foe->proof ? "cannot be hurt" : "");
    for (Status status = 0; status < STATUS_COUNT; status++) {
        if (actor_is(&foe->actor, status)) {
            buffer_printf(out, "%s%s", out->length > start ? ", " : "",
                          narrate_status(&foe->actor, status));
        }
    }
}

void narrate_gain(const Preview *step, int room, Buffer *out)
{
    const char *verb = step->verb ? step->verb : "";
    int figures = (int)strlen(step->kills > 0 ? " kills " : "  for 9");
    const char *victim =
        step->victim ? narrate_short_name(step->victim, room - text_width(verb) - figures) : NULL;
    if (step->kills > 1) {
        buffer_printf(out, *verb ? "%s kills %d" : "%s%d foes die", verb, step->kills);
    } else if (step->kills == 1) {
        buffer_printf(out, *verb ? "%s kills %s" : "%s%s dies", verb, victim ? victim : "a foe");
    } else if (step->dealt > 0 && victim) {
        buffer_printf(out, *verb ? "%s %s for %d" : "%s%s takes %d", verb, victim, step->dealt);
    } else if (step->dealt > 0) {
        buffer_printf(out, *verb ? "%s %d foes for %d" : "%s%d foes take %d", verb,
                      int_max(step->casualty_count, 2), step->dealt);
    } else if (step->warning_count > 0 && !*verb) {
        const Warning *warning = &step->warnings[0];
        bool sets_off = warning->kind == WARNING_FUSE || warning->kind == WARNING_ALARM;
        buffer_printf(out, sets_off ? "sets off %s" : "you are %s",
                      narrate_short_name(warning->name, sets_off ? room - 9 : room));
    } else {
        buffer_add_text(out, verb);
    }
}

static void narrate_delay(int delay, Buffer *out)
{
    if (delay > 1) {
        buffer_printf(out, "in %d turns", delay);
    } else {
        buffer_add_text(out, "next turn");
    }
}

void narrate_threat(const View *view, const Threat *threat, Buffer *out)
{
    const Actor *player = &view->player;
    buffer_add_text(out, threat->verb);
    if (threat->damage > 0) {
        bool guarded = actor_stat(player, STAT_ARMOUR) > 0 || actor_stat(player, STAT_BLOCK) > 0;
        buffer_printf(out, " for %d%s", threat->damage,
                      guarded && !threat->aims_at_you ? " before shield and armour" : "");
    }
    buffer_add_char(out, ' ');
    narrate_delay(threat->delay, out);
    if (threat->follows) {
        buffer_add_text(out, ", wherever you step");
    } else if (threat->harmful) {
        buffer_add_text(out,
                        threat->aims_at_you ? ", where you stand" : ", but not where you stand");
    }
}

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
            buffer_printf(out, " It can %s again in ", def->attacks[i].verb);
            narrate_count(actor->cooldowns[i], "turn.", "turns.", out);
        }
    }
}

void narrate_foe(const View *view, Layout layout, const Foe *foe, Buffer *out)
{
    static const char *const ROLES[ROLE_COUNT] = {"", ", guarding the shrine", ", the keeper"};
    const Actor *actor = &foe->actor;
    if (actor_has(actor, TRAIT_INERT)) {
        buffer_add_text(out, "It is a thing, and does nothing by itself.");
        return;
    }
    buffer_printf(out, "Life %d/%d, facing %s%s", actor->life, actor_stat(actor, STAT_LIFE),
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
    if (view->content) {
        narrate_cooldowns(&view->content->monsters[actor->def], actor, out);
    }
}

void narrate_odds(Odds odds, Buffer *out)
{
    if (odds.bumps == 0 && odds.weapon_steps == 0) {
        buffer_add_text(out, "You cannot hurt it face to face");
    } else {
        buffer_add_text(out, "You kill it in ");
    }
    if (odds.weapon_steps > 0) {
        narrate_count(odds.weapon_steps, "weapon step", "weapon steps", out);
        buffer_add_text(out, odds.bumps > 0 ? " or " : "");
    }
    if (odds.bumps > 0) {
        narrate_count(odds.bumps, "bump", "bumps", out);
    }
    if (odds.its_blows > 0) {
        buffer_add_text(out, "; it kills you in ");
        narrate_count(odds.its_blows, "blow.", "blows.", out);
    } else {
        buffer_add_text(out, "; it deals no blows.");
    }
}

void narrate_mark(const Mark *mark, Buffer *out)
{
    buffer_add_text(out, "It will be hit");
    if (mark->damage > 0) {
        buffer_printf(out, " for %d", mark->damage);
    }
    buffer_add_char(out, ' ');
    narrate_delay(mark->delay, out);
    buffer_add_text(out, mark->unseen ? ", from out of sight." : ".");
}

static void narrate_deed(Preview preview, Buffer *out)
{
    if (preview.slide > 0) {
        buffer_printf(out, "Slide %d hexes%s%s", preview.slide, preview.verb ? " and " : "",
                      preview.verb ? preview.verb : "");
    } else {
        buffer_add_text(out, capitalised(preview.verb ? preview.verb : "step").text);
    }
    if (preview.kills > 1) {
        buffer_printf(out, ", killing %d", preview.kills);
    } else if (preview.kills == 1 && preview.victim) {
        buffer_printf(out, ", killing the %s", preview.victim);
    } else if (preview.dealt > 0) {
        buffer_printf(out, ", for %d damage", preview.dealt);
    }
}

static void narrate_warning(const Warning *warning, Buffer *out)
{
    static const char *const SENTENCES[][2] = {
        [WARNING_FUSE] = {" It sets off the ", ", which strikes "},
        [WARNING_ALARM] = {" The ", " rings, and monsters will come."},
        [WARNING_STATUS] = {" You are ", "."},
        [WARNING_MOVED] = {" You are ", "."},
        [WARNING_LOST] = {" The ", " will be lost down the chasm."},
    };
    buffer_printf(out, "%s%s%s", SENTENCES[warning->kind][0], warning->name,
                  SENTENCES[warning->kind][1]);
    if (warning->kind == WARNING_FUSE) {
        if (warning->amount > 0) {
            buffer_printf(out, "for %d ", warning->amount);
        }
        narrate_delay(warning->delay, out);
        buffer_add_char(out, '.');
    }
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
        buffer_add_text(out, ". You would die");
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
    for (Direction way = 0; (int)way < DIRECTION_COUNT; way++) {
        step_saves |= survives(previewer, (Command){.kind = COMMAND_STEP, .direction = way});
        push_saves |= survives(previewer, (Command){.kind = COMMAND_PUSH, .direction = way});
    }
    Buffer means = {0};
    for (int slot = 0; slot < view->hero.item_count; slot++) {
        if (survives(previewer, (Command){.kind = COMMAND_USE, .slot = slot})) {
            buffer_printf(&means, "%syour %s", means.length ? " or " : "",
                          view->pack_looks[slot].name);
        }
    }
    if (push_saves && !step_saves) {
        buffer_printf(&means, "%sa push", means.length ? " or " : "");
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
    Forecast forecast = preview_try(previewer, 0, command);
    Hex grave = forecast.player->at;
    if (footing_falls(forecast.player, view_flags(view, grave))) {
        buffer_printf(out, "That would be fatal: you would fall into the %s.",
                      view->terrain[view_spot(view, grave).terrain].def.look.name);
    } else {
        buffer_printf(out, "That would be fatal: you have %d life, and would lose %d.",
                      view->player.life, int_max(forecast.preview.harm, view->player.life));
    }
    narrate_rescue(view, previewer, out);
}
