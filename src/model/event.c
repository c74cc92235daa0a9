#include "model/event.h"

#include <string.h>

#include "base/buffer.h"
#include "base/text.h"

/* In a pattern, $A and $B are `who` and `whom`, $P is `whom` as an owner, $T is the text, $N the
 * amount, and $X the amount if it is over 1. $V is the verb; it agrees with the party last named,
 * as does a word in braces. */
typedef struct {
    const char *pattern;
    Tone about_you; /* when `whom`, or the party last named, is the player */
    Tone otherwise;
} Wording;

static const Wording WORDINGS[EVENT_KIND_COUNT] = {
    [EVENT_ARRIVED] = {"$T, depth $N.", TONE_PLAIN, TONE_PLAIN},
    [EVENT_BLOW] = {"$A $V $B for $N.", TONE_HARM, TONE_PLAIN},
    [EVENT_BLOCKED] = {"$A $V $B, to no effect.", TONE_GOOD, TONE_WARNING},
    [EVENT_MISSED] = {"$A {miss}.", TONE_PLAIN, TONE_PLAIN},
    [EVENT_HURT] = {"$B {take} $N ($T).", TONE_HARM, TONE_PLAIN},
    [EVENT_WARDED] = {"$P ward takes the blow.", TONE_GOOD, TONE_WARNING},
    [EVENT_CRASHED] = {"$B {crash} into the $T, and {take} $N.", TONE_HARM, TONE_PLAIN},
    [EVENT_COLLIDED] = {"$B {crash} into $A, for $N each.", TONE_HARM, TONE_PLAIN},
    [EVENT_DIED] = {"$B {die}.", TONE_HARM, TONE_GOOD},
    [EVENT_FELL] = {"$B {fall} into the dark.", TONE_HARM, TONE_GOOD},
    [EVENT_HEALED] = {"$B {regain} $N life.", TONE_GOOD, TONE_WARNING},
    [EVENT_STATUS] = {"$B {be} $T.", TONE_WARNING, TONE_PLAIN},
    [EVENT_CURED] = {"$B {be} no longer $T.", TONE_GOOD, TONE_PLAIN},
    [EVENT_PUSHED] = {"You push $B.", TONE_PLAIN, TONE_PLAIN},
    [EVENT_MOVED] = {"$B {be} $T.", TONE_WARNING, TONE_PLAIN},
    [EVENT_DECLARED] = {"$A {be} about to $T.", TONE_WARNING, TONE_WARNING},
    [EVENT_ANTICIPATED] = {"$A {read} your rhythm, and aims ahead of you.", TONE_WARNING,
                           TONE_WARNING},
    [EVENT_ACTED] = {"$A $V.", TONE_PLAIN, TONE_WARNING},
    [EVENT_NOTICED] = {"$A {notice} you.", TONE_WARNING, TONE_WARNING},
    [EVENT_SLEPT] = {"$B {fall} asleep.", TONE_GOOD, TONE_GOOD},
    [EVENT_APPEARED] = {"$B {appear}.", TONE_WARNING, TONE_WARNING},
    [EVENT_FOLLOWED] = {"$A {follow} you down.", TONE_WARNING, TONE_WARNING},
    [EVENT_OPENED] = {"$A {open} the $T.", TONE_PLAIN, TONE_WARNING},
    [EVENT_SHUT] = {"You push the $T shut.", TONE_PLAIN, TONE_PLAIN},
    [EVENT_SPRUNG] = {"$A {set} off the $T.", TONE_WARNING, TONE_PLAIN},
    [EVENT_LOST] = {"The $T falls into the chasm, and is lost.", TONE_WARNING, TONE_WARNING},
    [EVENT_FOUND] = {"Here: $T.", TONE_PLAIN, TONE_PLAIN},
    [EVENT_NO_ROOM] = {"Your pack has no room for the $T.", TONE_WARNING, TONE_WARNING},
    [EVENT_TOOK] = {"You take the $T$X.", TONE_GOOD, TONE_GOOD},
    [EVENT_DROPPED] = {"$A {drop} the $T.", TONE_PLAIN, TONE_PLAIN},
    [EVENT_WORE] = {"You ready the $T.", TONE_GOOD, TONE_GOOD},
    [EVENT_REMOVED] = {"You put away the $T.", TONE_PLAIN, TONE_PLAIN},
    [EVENT_USED] = {"$A $V the $T.", TONE_PLAIN, TONE_PLAIN},
    [EVENT_RAISED] = {"You are the stronger for it, for good.", TONE_GOOD, TONE_GOOD},
    [EVENT_REVEALED] = {"The plan of this level comes into your mind.", TONE_GOOD, TONE_GOOD},
    [EVENT_BLESSED] = {"The shrine grants you $T.", TONE_GOOD, TONE_GOOD},
    [EVENT_SHRINE_GUARDED] = {"The shrine is shut. Guardians still standing: $N.", TONE_WARNING,
                              TONE_WARNING},
    [EVENT_SHRINE_UNCLAIMED] = {"You have not claimed this level's boon.", TONE_WARNING,
                                TONE_WARNING},
    [EVENT_SHRINE_OPENED] = {"The last guardian is down, and the shrine opens.", TONE_GOOD,
                             TONE_GOOD},
    [EVENT_EXIT_OPENED] = {"With a groan of stone, the way on is unsealed.", TONE_GOOD, TONE_GOOD},
    [EVENT_CROWNED] = {"You take the crown. Now for the gate!", TONE_GOOD, TONE_GOOD},
    [EVENT_STIRRING] = {"Something stirs in the walls. Do not linger here.", TONE_WARNING,
                        TONE_WARNING},
    [EVENT_WOKEN] = {"You stayed too long: the $T has your scent.", TONE_HARM, TONE_HARM},
    [EVENT_LANDSLIP] = {"The barrow shifts, and a way opens where there was none.", TONE_GOOD,
                        TONE_GOOD},
    [EVENT_ESCAPED] = {"You climb out into the daylight.", TONE_GOOD, TONE_GOOD},
};

static bool ends_with(const char *word, size_t length, const char *ending)
{
    size_t size = strlen(ending);
    return length >= size && strncmp(word + length - size, ending, size) == 0;
}

/* Only the first word changes: "lash out" to "lashes out". */
void verb_third_person(const char *verb, char *out, size_t size)
{
    size_t length = strcspn(verb, " ");
    const char *rest = verb + length;
    const char *suffix = "s";
    if (length > 1 && verb[length - 1] == 'y' && !strchr("aeiou", verb[length - 2])) {
        length--;
        suffix = "ies";
    } else if ((length > 0 && strchr("sxzo", verb[length - 1])) || ends_with(verb, length, "ch") ||
               ends_with(verb, length, "sh")) {
        suffix = "es";
    }
    text_format(out, size, "%.*s%s%s", (int)length, verb, suffix, rest);
}

typedef struct {
    const Event *event;
    const Party *subject; /* the party last named, or NULL */
    Buffer text;
} Telling;

static bool is_you(const Party *party)
{
    return party && party->id == PLAYER_ID;
}

static void add_verb(Telling *telling, const char *verb)
{
    bool you = is_you(telling->subject);
    char word[64];
    if (strcmp(verb, "be") == 0) {
        buffer_add_text(&telling->text, you ? "are" : "is");
    } else if (you) {
        buffer_add_text(&telling->text, verb);
    } else {
        verb_third_person(verb, word, sizeof word);
        buffer_add_text(&telling->text, word);
    }
}

static void add_party(Telling *telling, const Party *party)
{
    const Party *before = telling->subject;
    if (is_you(party)) {
        buffer_add_text(&telling->text, "you");
    } else if (!party->look.name) {
        buffer_add_text(&telling->text, "something");
    } else {
        bool second =
            before && before->look.name && strcmp(before->look.name, party->look.name) == 0;
        buffer_printf(&telling->text, "%s %s", second ? "another" : "the", party->look.name);
    }
    telling->subject = party;
}

static void add_field(Telling *telling, char field)
{
    const Event *event = telling->event;
    switch (field) {
    case 'A':
        add_party(telling, &event->who);
        break;
    case 'B':
        add_party(telling, &event->whom);
        break;
    case 'P':
        add_party(telling, &event->whom);
        buffer_add_text(&telling->text, is_you(&event->whom) ? "r" : "'s");
        break;
    case 'V':
        add_verb(telling, event->verb);
        break;
    case 'T':
        buffer_add_text(&telling->text, event->text);
        break;
    case 'N':
        buffer_printf(&telling->text, "%d", event->amount);
        break;
    default:
        if (event->amount > 1) {
            buffer_printf(&telling->text, " (%d)", event->amount);
        }
    }
}

Tone event_words(const Event *event, char *out, size_t size)
{
    const Wording *wording = &WORDINGS[event->kind];
    Telling telling = {.event = event};
    for (const char *next = wording->pattern; next && *next; next++) {
        if (*next == '$') {
            add_field(&telling, *++next);
        } else if (*next == '{') {
            char verb[16];
            int length = (int)strcspn(++next, "}");
            text_format(verb, sizeof verb, "%.*s", length, next);
            add_verb(&telling, verb);
            next += length;
        } else {
            buffer_add_char(&telling.text, *next);
        }
    }
    text_copy(out, size, buffer_text(&telling.text));
    buffer_free(&telling.text);
    if (out[0] >= 'a' && out[0] <= 'z') {
        out[0] = (char)(out[0] - 'a' + 'A');
    }
    bool about_you = is_you(&event->whom) || is_you(telling.subject);
    return about_you ? wording->about_you : wording->otherwise;
}
