#include <string.h>

#include "model/command.h"
#include "support/test.h"
#include "view/log.h"

static const Party YOU = {.id = PLAYER_ID};
static const Party GHOUL = {.id = 2, .look.name = "ghoul"};

static void expect(Event event, Tone tone, const char *sentence)
{
    char words[MESSAGE_SIZE];
    ck_assert_int_eq(event_words(&event, words, sizeof words), tone);
    ck_assert_str_eq(words, sentence);
}

TEST(a_verb_agrees_with_its_subject)
{
    expect((Event){.kind = EVENT_BLOW, .who = YOU, .whom = GHOUL, .verb = "slash", .amount = 3},
           TONE_PLAIN, "You slash the ghoul for 3.");
    expect((Event){.kind = EVENT_BLOW, .who = GHOUL, .whom = YOU, .verb = "lash at", .amount = 2},
           TONE_HARM, "The ghoul lashes at you for 2.");
    expect((Event){.kind = EVENT_BLOW, .whom = YOU, .verb = "harry", .amount = 1}, TONE_HARM,
           "Something harries you for 1.");
    expect((Event){.kind = EVENT_STATUS, .whom = YOU, .text = "held"}, TONE_WARNING,
           "You are held.");
}

TEST(a_verb_that_takes_no_object_gets_its_preposition)
{
    expect((Event){.kind = EVENT_BLOW, .who = GHOUL, .whom = YOU, .verb = "pounce", .amount = 2},
           TONE_HARM, "The ghoul pounces on you for 2.");
    expect((Event){.kind = EVENT_BLOCKED, .who = GHOUL, .whom = YOU, .verb = "spit"}, TONE_GOOD,
           "The ghoul spits at you, to no effect.");
}

TEST(a_name_from_data_is_never_taken_as_a_pattern)
{
    expect((Event){.kind = EVENT_DIED, .whom = {.id = 2, .look.name = "$A {%s}"}}, TONE_GOOD,
           "The $A {%s} dies.");
}

TEST(every_event_and_refusal_has_a_sentence)
{
    for (EventKind kind = EVENT_ARRIVED; kind < EVENT_KIND_COUNT; kind++) {
        char words[MESSAGE_SIZE];
        event_words(&(Event){.kind = kind,
                             .who = GHOUL,
                             .whom = YOU,
                             .verb = "hit",
                             .text = "thing",
                             .amount = 2},
                    words, sizeof words);
        ck_assert(words[0] >= 'A' && words[0] <= 'Z' && !strpbrk(words, "${}"));
    }
    for (Refusal refusal = REFUSAL_NONE + 1; refusal < REFUSAL_COUNT; refusal++) {
        ck_assert_uint_gt(strlen(refusal_words(refusal)), 10);
    }
}

TEST(the_log_folds_repeats_and_keeps_the_newest)
{
    static Log log;
    for (int i = 0; i < 3 * LOG_KEPT; i++) {
        log_add(&log, i, TONE_PLAIN, i % 2 ? "odd" : "even");
    }
    log_add(&log, 999, TONE_PLAIN, "odd");
    ck_assert_int_eq(log_count(&log), LOG_KEPT);
    ck_assert_int_eq(log_message(&log, 0)->repeats, 2);
    ck_assert_int_eq(log_message(&log, 0)->turn, 999);
    ck_assert_str_eq(log_message(&log, 1)->text, "even");
}

TEST(a_second_monster_of_one_kind_is_another)
{
    expect((Event){.kind = EVENT_BLOW,
                   .who = GHOUL,
                   .whom = {.id = 3, .look.name = "ghoul"},
                   .verb = "claw",
                   .amount = 3},
           TONE_PLAIN, "The ghoul claws another ghoul for 3.");
}

TEST(a_collision_is_harm_to_the_player_on_either_side_of_it)
{
    expect((Event){.kind = EVENT_COLLIDED, .who = GHOUL, .whom = YOU, .amount = 2}, TONE_HARM,
           "You crash into the ghoul, for 2 each.");
    expect((Event){.kind = EVENT_COLLIDED, .who = YOU, .whom = GHOUL, .amount = 2}, TONE_HARM,
           "The ghoul crashes into you, for 2 each.");
}

TEST(a_monster_that_is_caught_in_its_own_blow_hits_itself)
{
    expect((Event){.kind = EVENT_BLOW, .who = GHOUL, .whom = GHOUL, .verb = "claw", .amount = 3},
           TONE_PLAIN, "The ghoul claws itself for 3.");
}

TEST_EACH(all_who_notice_the_player_at_once_share_a_sentence, 3)
{
    static const char *const SENTENCES[] = {"The rat notices you.",
                                            "The rat and another rat notice you.",
                                            "The rat and 2 more notice you."};
    static Events events;
    for (int i = 0; i <= nth; i++) {
        Party rat = {.id = PLAYER_ID + 1 + i, .look.name = "rat"};
        events.list[events.count++] = (Event){.kind = EVENT_NOTICED, .who = rat};
        events.list[events.count++] = (Event){.kind = EVENT_MISSED, .who = rat};
    }
    for (int i = 0; i < events.count; i++) {
        char words[MESSAGE_SIZE];
        events_words(&events, i, words, sizeof words);
        ck_assert_str_eq(words, i == 0 ? SENTENCES[nth] : i % 2 ? "The rat misses." : "");
    }
}

TEST_EACH(a_new_phase_is_told_only_of_one_who_lives_through_the_turn, 2)
{
    static Events events = {.count = 2};
    Party other = {.id = GHOUL.id + 1, .look.name = "rat"};
    events.list[0] = (Event){.kind = EVENT_NEW_PHASE, .whom = GHOUL, .amount = 3};
    events.list[1] = (Event){.kind = EVENT_DIED, .whom = nth ? GHOUL : other};
    char words[MESSAGE_SIZE];
    events_words(&events, 0, words, sizeof words);
    ck_assert_str_eq(words, nth ? "" : "The ghoul enters phase 3!");
}
