#include "format/words.h"

#include <string.h>

#include "base/text.h"

static bool is_digit(char character)
{
    return character >= '0' && character <= '9';
}

static size_t word_length(const char *text, bool after_digit)
{
    bool signed_number = *text == '-' && !after_digit && is_digit(text[1]);
    size_t length = signed_number + strcspn(text + signed_number, " ,:/-");
    return length == 0 && *text ? 1 : length;
}

void words_skip(Words *words)
{
    bool after_digit = words_at_number(words) && *words->rest != ' ';
    const char *start = words->rest + strspn(words->rest, " ");
    size_t length = word_length(start, after_digit);
    words->rest = start + length;
    size_t kept = length < sizeof words->word ? length : sizeof words->word - 1;
    for (size_t i = 0; i < kept; i++) {
        words->word[i] = text_fold(start[i]);
    }
    words->word[kept] = '\0';
}

Words words_of(const char *text, Error *error)
{
    Words words = {.rest = text, .error = error};
    words_skip(&words);
    return words;
}

bool words_are_done(const Words *words)
{
    return words->word[0] == '\0';
}

bool words_at_number(const Words *words)
{
    const char *word = words->word;
    return is_digit(word[word[0] == '-' || word[0] == '+']);
}

bool words_take(Words *words, const char *word)
{
    if (strcmp(words->word, word) != 0) {
        return false;
    }
    words_skip(words);
    return true;
}

int words_take_any(Words *words, Choices choices)
{
    int index = text_find(words->word, choices.names, choices.count);
    if (index >= 0) {
        words_skip(words);
    }
    return index;
}

bool words_expect(Words *words, const char *word)
{
    if (words_are_done(words)) {
        return error_set(words->error, "expected '%s' at the end", word);
    }
    return words_take(words, word) ||
           error_set(words->error, "expected '%s' before '%s'", word, words->word);
}

bool words_unknown(const char *word, Choices choices, Error *error)
{
    if (*word == '\0') {
        return error_set(error, "the %s is missing", choices.what);
    }
    const char *nearest = text_nearest(word, choices.names, choices.count);
    if (!nearest) {
        return error_set(error, "unknown %s '%s'", choices.what, word);
    }
    return error_set(error, "unknown %s '%s'; the nearest is '%s'", choices.what, word, nearest);
}

bool words_choice(Words *words, Choices choices, int *index)
{
    int found = words_take_any(words, choices);
    if (found < 0) {
        return words_unknown(words->word, choices, words->error);
    }
    *index = found;
    return true;
}

bool words_number(Words *words, const char *what, int low, int high, int *number)
{
    if (words_are_done(words)) {
        return error_set(words->error, "%s needs a number from %d to %d", what, low, high);
    }
    if (!text_to_int(words->word, low, high, number)) {
        return error_set(words->error, "%s must be a whole number from %d to %d, not '%s'", what,
                         low, high, words->word);
    }
    words_skip(words);
    return true;
}

bool words_end(const Words *words)
{
    return words_are_done(words) || error_set(words->error, "unexpected '%s'", words->word);
}
