#include "rules/monsters/rhythm.h"

#include <string.h>

#include "rules/combat/motion.h"

/* In Hero.trail a step or a bump is the digit of its Direction. */
enum {
    FIRST_STEP = '0',
    OTHER_ACT = '.',
};

void rhythm_note(Hero *hero, Command command)
{
    size_t length = strlen(hero->trail);
    if (length == HERO_TRAIL) {
        memmove(hero->trail, hero->trail + 1, --length);
    }
    bool steps = command.kind == COMMAND_STEP;
    hero->trail[length] = (char)(steps ? FIRST_STEP + (int)command.direction : OTHER_ACT);
    hero->trail[length + 1] = '\0';
}

void rhythm_forget(Hero *hero)
{
    memset(hero->trail, 0, sizeof hero->trail);
}

/* How many of the latest acts are each the same as the one `round` acts before it. */
static int echo_of(const char *trail, int length, int round)
{
    int echo = 0;
    for (int i = length - 1; i >= round && trail[i] == trail[i - round]; i--) {
        echo++;
    }
    return echo;
}

/* By the round that has held for longest, and of two such the shorter. */
static char next_act(const char *trail)
{
    int length = (int)strlen(trail);
    int longest = RHYTHM_ECHO - 1;
    char next = OTHER_ACT;
    for (int round = 1; round <= HERO_TRAIL / 2; round++) {
        int echo = echo_of(trail, length, round);
        if (echo > longest) {
            longest = echo;
            next = trail[length - round];
        }
    }
    return next;
}

bool rhythm_foretell(const Turn *turn, Hex *next)
{
    int step = next_act(turn->world->hero.trail) - FIRST_STEP;
    if (step < 0 || step >= DIRECTION_COUNT || actor_is(turn->player, STATUS_HELD)) {
        return false;
    }
    *next = level_step(turn->level, turn->player->at, (Direction)step);
    return motion_can_step(turn, turn->player, *next);
}
