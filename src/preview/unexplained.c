#include "preview/unexplained.h"

#include "rules/combat/threat.h"
#include "rules/combat/wound.h"

typedef struct {
    Unexplained *unexplained;
    const View *view;
} Tally;

static Gap *gap_at(Unexplained *unexplained, Hex hex)
{
    for (int i = 0; i < unexplained->count; i++) {
        if (hex_equal(unexplained->gaps[i].at, hex)) {
            return &unexplained->gaps[i];
        }
    }
    Gap *gap = &unexplained->gaps[unexplained->count++];
    *gap = (Gap){.at = hex};
    return gap;
}

static void subtract_threat(void *context, const ThreatHex *threat)
{
    const Tally *tally = context;
    if (threat->delay == 1 && view_spot(tally->view, threat->at).known == KNOWN_SEEN) {
        gap_at(tally->unexplained, threat->at)->damage -= threat->damage;
    }
}

static bool is_marked_from_hiding(const View *view, Hex hex)
{
    for (int i = 0; i < view->mark_count; i++) {
        if (view->marks[i].unseen && hex_equal(view->marks[i].at, hex)) {
            return true;
        }
    }
    return false;
}

void unexplained_find(Unexplained *unexplained, Turn *turn, const View *view)
{
    unexplained->count = 0;
    for (int i = 0; i < view->mark_count; i++) {
        if (view->marks[i].delay == 1) {
            gap_at(unexplained, view->marks[i].at)->damage += view->marks[i].damage;
        }
    }
    threat_visit(turn, subtract_threat, &(Tally){unexplained, view});

    int kept = 0;
    for (int i = 0; i < unexplained->count; i++) {
        Gap gap = unexplained->gaps[i];
        if (gap.damage != 0 || is_marked_from_hiding(view, gap.at)) {
            unexplained->gaps[kept++] = gap;
        }
    }
    unexplained->count = kept;
}

/* A mark does not say whether armour will help, so the worst is supposed. */
void unexplained_land(const Unexplained *unexplained, Turn *turn)
{
    for (int i = 0; i < unexplained->count; i++) {
        Gap gap = unexplained->gaps[i];
        Actor *victim = world_actor_at(turn->world, gap.at);
        turn->result.unsure |= victim || hex_equal(gap.at, turn->player_start);
        if (victim && gap.damage > 0) {
            int bonus = actor_is(victim, STATUS_EXPOSED) ? EXPOSED_BONUS : 0;
            wound_lose(turn, victim, gap.damage + bonus, (Cause){.name = "unseen blow"});
        }
    }
}
