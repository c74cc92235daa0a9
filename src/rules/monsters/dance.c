#include "rules/monsters/dance.h"

#include <string.h>

#include "rules/combat/footwork.h"
#include "rules/combat/wound.h"
#include "rules/monsters/senses.h"

enum {
    SHORTEST_DANCE = 6 /* beats of a short round, before the dead have learned it */
};

/* A bit for each Beat. */
typedef unsigned Beats;

static bool has_beat(Beats beats, Beat beat)
{
    return beats >> beat & 1;
}

static Beat beat_of(Command command)
{
    switch (command.kind) {
    case COMMAND_STEP:
        return (Beat)(BEAT_STEP + (int)command.direction);
    case COMMAND_PUSH:
        return (Beat)(BEAT_PUSH + (int)command.direction);
    case COMMAND_WAIT:
        return BEAT_WAIT;
    default:
        return command_is_aimed(command.kind) ? BEAT_SHOT : BEAT_OTHER;
    }
}

static bool is_of_six(Beat beat, Beat first)
{
    return beat >= first && beat < first + DIRECTION_COUNT;
}

/* Whether a shot could be made depends on its aim, which the dead do not hear. */
static bool is_barred(Turn *turn, Beat beat)
{
    if (is_of_six(beat, BEAT_STEP)) {
        Command step = {.kind = COMMAND_STEP, .direction = (Direction)(beat - BEAT_STEP)};
        return footwork_check_step(turn, step) != REFUSAL_NONE;
    }
    if (is_of_six(beat, BEAT_PUSH)) {
        Command push = {.kind = COMMAND_PUSH, .direction = (Direction)(beat - BEAT_PUSH)};
        return footwork_check_push(turn, push) != REFUSAL_NONE;
    }
    return beat == BEAT_SHOT;
}

/* Of those that the player has lately made. */
static Beats barred_now(Turn *turn)
{
    Beats tried = 0, barred = 0;
    for (int i = 0; i < DANCE_MEMORY; i++) {
        Beat beat = turn->world->hero.beats[i];
        if (!has_beat(tried, beat)) {
            tried |= 1U << beat;
            barred |= (unsigned)is_barred(turn, beat) << beat;
        }
    }
    return barred;
}

/* A stretch of Hero.beats, taken for a round that the player is repeating. */
typedef struct {
    const uint8_t *beats; /* the latest first */
    int length;
    int passed; /* beats since it was first danced, made or barred */
} Round;

static Beat beat_due(const Round *round)
{
    return round->beats[round->length - 1 - round->passed % round->length];
}

/* Passes barred beats, and then the one that was made. Returns false if that was not due. */
static bool keep_time(Round *round, Beat made, Beats barred)
{
    for (int i = 0; i < round->length; i++) {
        Beat due = beat_due(round);
        round->passed++;
        if (due == made || !has_beat(barred, due)) {
            return due == made;
        }
    }
    return false;
}

/* The beats that would go on with a round that ended so many acts ago, if it has been learned. In
 * the thick of a fight many stretches fit by chance, so there only the acts that were made count.
 */
static Beats next_of_round(const Hero *hero, int ago, int length, Beats barred)
{
    int enough = int_max(length, SHORTEST_DANCE - length);
    if (ago < enough && hero->beats[ago + length] != BEAT_NONE) {
        return 0;
    }
    Round round = {&hero->beats[ago], length, 0};
    for (int i = ago - 1; i >= 0; i--) {
        if (!keep_time(&round, hero->beats[i], hero->barred[i])) {
            return 0;
        }
    }
    Beats next = 0;
    for (int i = 0; i < length; i++, round.passed++) {
        Beat due = beat_due(&round);
        if (round.passed >= enough) {
            next |= 1U << due;
        }
        if (!has_beat(barred, due)) {
            break;
        }
    }
    return next & (~barred | 1U << BEAT_SHOT);
}

static Beats expected(const Hero *hero, Beats barred)
{
    Beats next = 0;
    for (int ago = 0; ago <= DANCE_LONGEST_ROUND; ago++) {
        for (int length = 1;
             length <= DANCE_LONGEST_ROUND && hero->beats[ago + length - 1] != BEAT_NONE;
             length++) {
            next |= next_of_round(hero, ago, length, barred);
        }
    }
    return next;
}

static Hex hex_after(const Turn *turn, Beat beat)
{
    Hex at = turn->player->at;
    Hex next = is_of_six(beat, BEAT_STEP)
                   ? level_step(turn->level, at, (Direction)(beat - BEAT_STEP))
                   : at;
    return world_is_occupied(turn->world, next) || level_can_open(turn->level, next) ? at : next;
}

/* Where the rounds that have been learned lead. */
static void list_awaited(const Turn *turn, Beats barred, HexList *out)
{
    Beats beats = expected(&turn->world->hero, barred);
    out->count = 0;
    for (Beat beat = BEAT_STEP; beats >> beat; beat++) {
        if (has_beat(beats, beat) && !hexlist_has(out, hex_after(turn, beat))) {
            hexlist_add(out, hex_after(turn, beat));
        }
    }
}

static bool dead_listen(const Turn *turn, bool hunted)
{
    return turn->world->content->tracks != NO_DEF && (hunted || turn->world->hero.overheard > 0);
}

void dance_foresee(Turn *turn, HexList *out)
{
    out->count = 0;
    if (dead_listen(turn, senses_player_is_hunted(turn))) {
        list_awaited(turn, barred_now(turn), out);
    }
}

void dance_hear(Turn *turn, Command command, bool hunted)
{
    Hero *hero = &turn->world->hero;
    if (!dead_listen(turn, hunted)) {
        memset(hero->beats, BEAT_NONE, sizeof hero->beats);
        return;
    }
    Beats barred = barred_now(turn);
    HexList waiting;
    list_awaited(turn, barred, &waiting);
    if (hexlist_has(&waiting, hex_after(turn, beat_of(command)))) {
        const Content *content = turn->world->content;
        const char *name = content->terrain[content->grasping].def.look.name;
        wound_hurt(turn, turn->player, DANCE_TOLL, (Cause){.name = name, .means = MEANS_TERRAIN});
    }
    memmove(hero->beats + 1, hero->beats, sizeof hero->beats - sizeof *hero->beats);
    memmove(hero->barred + 1, hero->barred, sizeof hero->barred - sizeof *hero->barred);
    hero->beats[0] = (uint8_t)beat_of(command);
    hero->barred[0] = (uint16_t)barred;
    hero->overheard = hunted ? DANCE_MEMORY : hero->overheard - 1;
}

/* A foe that is lulled to sleep in sight has not been beaten. */
static bool is_in_the_fight(Turn *turn, const Actor *monster)
{
    return !actor_has(monster, TRAIT_INERT) && !actor_has(monster, TRAIT_MEEK) &&
           (monster->awareness == AWARENESS_HUNTING || turn_sees(turn, monster->at));
}

void dance_end_with_fight(Turn *turn)
{
    World *world = turn->world;
    for (int i = 1; i < world->actor_count && world->hero.overheard > 0; i++) {
        if (is_in_the_fight(turn, &world->actors[i])) {
            return;
        }
    }
    world->hero.overheard = 0;
}
