/* Scenes that show one monster, weapon or boon at work, on open floor.
 *
 *     TACTIC(skeleton, is_dodged_by_any_step)
 *     {
 *         tactic_scene("@ M");
 *         tactic_play(".");
 *         ck_assert_str_eq(tactic_safe_keys(), "nbhyu");
 *     }
 *
 * A monster that is the subject is drawn as M, and is hunting. An item or boon is the player's.
 * D is a dummy, which has much life, faces the player, and never moves or attacks. S is one
 * that hits the hex ahead for 3, A one that shoots down a lane for 2, and N one with a single life.
 */
#ifndef HEXBARROW_SUPPORT_TACTIC_H
#define HEXBARROW_SUPPORT_TACTIC_H

#include "support/scene.h"
#include "support/test.h"

#define TACTIC(id, rule)                  \
    static void show_##id##_##rule(void); \
    TEST(id##_##rule)                     \
    {                                     \
        tactic_subject(#id);              \
        show_##id##_##rule();             \
    }                                     \
    static void show_##id##_##rule(void)

void tactic_subject(const char *id);

/* A level file, which is set in the middle of a wide floor. It ends the scene before it. */
Game *tactic_scene(const char *level);

/* The same, but without the subject item or boon, for comparison. */
Game *tactic_without(const char *level);

/* As scene_play. Returns the life that the player lost. */
int tactic_play(const char *keys);

/* Uses, throws or fires an item, at a hex so far east of the player. */
void tactic_item(CommandKind kind, const char *id, int east);

/* Waits, and heals the player, until the subject has declared that attack. */
void tactic_await(const char *verb);

/* Which of "lnbhyu." would leave the player untouched this turn. Bumps are not tried. */
const char *tactic_safe_keys(void);

/* Whether some `turns` steps or waits in a row would; `first` is then the first of their keys. */
bool tactic_can_evade(int turns, char *first);

/* A pointer lasts until a creature dies. All but tactic_find fail the test if there is none. */
Actor *tactic_player(void);
Actor *tactic_foe(void);
Actor *tactic_dummy(int nth);
Actor *tactic_find(const char *id);

/* The verb of the subject's declared attack, or "". */
const char *tactic_declared(void);

/* How far a creature is from the player. */
int tactic_range(const Actor *actor);

/* These name a hex by its offset from where the player started. */
bool tactic_is_at(const Actor *actor, int x, int y);
bool tactic_has_terrain(int x, int y, const char *id);

#endif
