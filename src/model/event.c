#include "model/event.h"

#include <string.h>

#include "base/buffer.h"
#include "base/text.h"

typedef struct {
    const char *pattern;
    Tone about_you; /* when `whom`, or the party last named, is the player */
    Tone otherwise;
} EventWording;

const char *const EVENT_NAMES[EVENT_KIND_COUNT] = {
#define ROW(id, name, ...) name,
#include "model/events.def"
};

static const EventWording WORDINGS[EVENT_KIND_COUNT] = {
#define ROW(id, name, about_you, otherwise, pattern) {pattern, TONE_##about_you, TONE_##otherwise},
#include "model/events.def"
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

const char *verb_preposition(const char *verb)
{
    static const struct {
        const char *preposition, *verbs[10];
    } USAGE[] = {
        {" at", {"blaze", "bristle", "flare", "glare", "snap", "spit", "swing", "tick", "tock"}},
        {" into", {"barge", "bounce", "crash", "dig", "race", "tumble", "whirl", "writhe"}},
        {" on", {"breathe", "crumble", "hail", "pounce", "shine", "stamp"}},
        {" over", {"burst", "spill", "spout", "surge", "toll", "vault", "vent"}},
        {" under", {"quake"}},
    };
    for (int i = 0; i < COUNT_OF(USAGE); i++) {
        for (const char *const *known = USAGE[i].verbs; *known; known++) {
            if (strcmp(*known, verb) == 0) {
                return USAGE[i].preposition;
            }
        }
    }
    return "";
}

typedef struct {
    const Event *event;
    const Party *subject; /* the party last named, or NULL */
    Buffer text;
} EventSentence;

static bool is_you(const Party *party)
{
    return party && party->id == PLAYER_ID;
}

static void add_verb(EventSentence *sentence, const char *verb)
{
    bool you = is_you(sentence->subject);
    char word[64];
    if (strcmp(verb, "be") == 0) {
        buffer_add_text(&sentence->text, you ? "are" : "is");
    } else if (you) {
        buffer_add_text(&sentence->text, verb);
    } else {
        verb_third_person(verb, word, sizeof word);
        buffer_add_text(&sentence->text, word);
    }
}

static void add_party(EventSentence *sentence, const Party *party)
{
    const Party *before = sentence->subject;
    if (is_you(party)) {
        buffer_add_text(&sentence->text, "you");
    } else if (before && before != party && party->id != NO_ACTOR && before->id == party->id) {
        buffer_add_text(&sentence->text, "itself");
    } else if (!party->look.name) {
        buffer_add_text(&sentence->text, "something");
    } else {
        bool second =
            before && before->look.name && strcmp(before->look.name, party->look.name) == 0;
        buffer_printf(&sentence->text, "%s %s", second ? "another" : "the", party->look.name);
    }
    sentence->subject = party;
}

static void add_field(EventSentence *sentence, char field)
{
    const Event *event = sentence->event;
    switch (field) {
    case 'A':
        add_party(sentence, &event->who);
        break;
    case 'B':
        add_party(sentence, &event->whom);
        break;
    case 'P':
        add_party(sentence, &event->whom);
        buffer_add_text(&sentence->text, is_you(&event->whom) ? "r" : "'s");
        break;
    case 'V':
        add_verb(sentence, event->verb);
        break;
    case 'O':
        buffer_add_text(&sentence->text, verb_preposition(event->verb));
        break;
    case 'W':
        buffer_add_text(&sentence->text, event->verb);
        break;
    case 'T':
        buffer_add_text(&sentence->text, event->text);
        break;
    case 'N':
        buffer_printf(&sentence->text, "%d", event->amount);
        break;
    default:
        if (event->amount > 1) {
            buffer_printf(&sentence->text, " (%d)", event->amount);
        }
    }
}

static Tone fill_in(const EventWording *wording, const Event *event, char *out, size_t size)
{
    EventSentence sentence = {.event = event};
    for (const char *next = wording->pattern; next && *next; next++) {
        if (*next == '$') {
            add_field(&sentence, *++next);
        } else if (*next == '{') {
            char verb[16];
            int length = (int)strcspn(++next, "}");
            text_format(verb, sizeof verb, "%.*s", length, next);
            add_verb(&sentence, verb);
            next += length;
        } else {
            buffer_add_char(&sentence.text, *next);
        }
    }
    text_copy(out, size, buffer_text(&sentence.text));
    buffer_free(&sentence.text);
    if (out[0] >= 'a' && out[0] <= 'z') {
        out[0] = (char)(out[0] - 'a' + 'A');
    }
    bool about_you = is_you(&event->whom) || is_you(sentence.subject);
    return about_you ? wording->about_you : wording->otherwise;
}

Tone event_words(const Event *event, char *out, size_t size)
{
    return fill_in(&WORDINGS[event->kind], event, out, size);
}

bool events_outdate(const Events *events, const Event *event)
{
    for (const Event *later = event + 1;
         event->kind == EVENT_NEW_PHASE && later < events->list + events->count; later++) {
        if (event_is_death(later) && later->whom.id == event->whom.id) {
            return true;
        }
    }
    return false;
}

Tone events_words(const Events *events, int nth, char *out, size_t size)
{
    Event event = events->list[nth];
    EventWording wording = WORDINGS[event.kind];
    if (events_outdate(events, &events->list[nth])) {
        wording.pattern = NULL;
    }
    int others = 0;
    for (int i = 0; i < events->count && event.kind == EVENT_NOTICED; i++) {
        if (i != nth && events->list[i].kind == EVENT_NOTICED) {
            event.whom = events->list[i].who;
            event.amount = ++others;
            wording.pattern = others > 1 ? "$A and $N more notice you." : "$A and $B notice you.";
            if (i < nth) {
                wording.pattern = NULL;
                break;
            }
        }
    }
    return fill_in(&wording, &event, out, size);
}
