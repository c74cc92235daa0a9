#include "ui/lines/typed.h"

#include <string.h>

#include "base/text.h"
#include "content/names.h"

#define SEPARATORS " \t\r\n:,._-'"

enum {
    SHORTEST_ABBREVIATION = 3
};

bool typed_split(const char *line, Typed *typed)
{
    *typed = (Typed){0};
    for (line += strspn(line, SEPARATORS); *line; line += strspn(line, SEPARATORS)) {
        if (typed->count == TYPED_MAX_WORDS) {
            return false;
        }
        size_t length = strcspn(line, SEPARATORS);
        char *word = typed->words[typed->count++];
        text_format(word, TYPED_WORD_SIZE, "%.*s", (int)length, line);
        text_make_safe(word);
        line += length;
    }
    return true;
}

const char *typed_word(const Typed *typed)
{
    return typed->next < typed->count ? typed->words[typed->next] : "";
}

bool typed_take(Typed *typed, const char *word)
{
    bool is_next = text_same(typed_word(typed), word);
    typed->next += is_next ? 1 : 0;
    return is_next;
}

bool typed_number(Typed *typed, int low, int high, int *number)
{
    bool is_next = text_to_int(typed_word(typed), low, high, number);
    typed->next += is_next ? 1 : 0;
    return is_next;
}

bool typed_direction(Typed *typed, Direction *direction)
{
    static const char *const WORDS[DIRECTION_COUNT] = {"east", "southeast", "southwest",
                                                       "west", "northwest", "northeast"};
    Typed rest = *typed;
    char word[2 * TYPED_WORD_SIZE];
    const char *half = "";
    if (typed_take(&rest, "north") || typed_take(&rest, "south")) {
        half = typed_word(typed);
    }
    text_format(word, sizeof word, "%s%s", half, typed_word(&rest));
    int found = int_max(text_find(word, WORDS, DIRECTION_COUNT),
                        text_find(word, DIRECTION_NAMES, DIRECTION_COUNT));
    if (found >= 0) {
        *direction = (Direction)found;
        typed->next = rest.next + 1;
    }
    return found >= 0;
}

static bool stands_for(const char *word, const char *whole)
{
    char start[TYPED_WORD_SIZE];
    text_format(start, sizeof start, "%.*s", (int)strlen(word), whole);
    return text_same(word, strlen(word) >= SHORTEST_ABBREVIATION ? start : whole);
}

void typed_offer(const Typed *typed, const char *name, int value, NameMatch *match)
{
    Typed parts;
    typed_split(name, &parts);
    for (int first = 0; first < parts.count; first++) {
        int length = 0, exact = 0;
        while (first + length < parts.count && typed->next + length < typed->count &&
               stands_for(typed->words[typed->next + length], parts.words[first + length])) {
            exact += text_same(typed->words[typed->next + length], parts.words[first + length]);
            length++;
        }
        /* More words are better, and of as many, the whole name spelt out. */
        int strength = length > 0 ? 2 * length + (exact == parts.count ? 1 : 0) : 0;
        if (strength > match->strength) {
            *match = (NameMatch){.strength = strength,
                                 .length = length,
                                 .value = value,
                                 .name = name,
                                 .rival = NULL};
        } else if (strength > 0 && strength == match->strength && value != match->value &&
                   strcmp(name, match->name) != 0) {
            match->rival = name;
        }
    }
}
