#include "content/describe/phrase.h"

#include <stdlib.h>
#include <string.h>

static bool ends_with(const char *word, const char *ending)
{
    size_t length = strlen(word);
    return length >= strlen(ending) && strcmp(word + length - strlen(ending), ending) == 0;
}

static void add_plural(Buffer *out, const char *noun)
{
    static const char *const ENDINGS[][2] = {
        {"man", "men"}, {"knife", "knives"}, {"py", "pies"}, {"ch", "ches"},
        {"sh", "shes"}, {"s", "ses"},        {"x", "xes"},   {"", "s"},
    };
    int rule = 0;
    while (!ends_with(noun, ENDINGS[rule][0])) {
        rule++;
    }
    buffer_add(out, noun, strlen(noun) - strlen(ENDINGS[rule][0]));
    buffer_add_text(out, ENDINGS[rule][1]);
}

static bool takes_first(char open, const PhraseParts *phrase)
{
    if (open == '[') {
        return phrase->you;
    }
    return open == '{' ? abs(phrase->amount) == 1 : phrase->amount > 0;
}

void phrase_add(Buffer *out, const char *template, PhraseParts phrase)
{
    for (const char *next = template; *next; next++) {
        if (strchr("[{<", *next)) {
            next += takes_first(*next, &phrase) ? 0 : strcspn(next, "|");
        } else if (strchr("|]}>", *next)) {
            next += strcspn(next, "]}>");
        } else if (*next == '#') {
            buffer_printf(out, "%d", abs(phrase.amount));
        } else if (*next == '%' && phrase.amount != 1) {
            add_plural(out, phrase.noun);
        } else if (*next == '$' || *next == '%') {
            buffer_add_text(out, phrase.noun);
        } else if (*next == '&' || *next == '@') {
            buffer_add_text(out, *next == '&' ? phrase.actor : phrase.place);
        } else {
            buffer_add_char(out, *next);
        }
    }
}

void phrase_add_line(Buffer *out, const char *template, PhraseParts phrase)
{
    size_t start = out->length;
    phrase_add(out, template, phrase);
    phrase_end_line(out, start);
}

void phrase_add_counted(Buffer *out, int count, const char *noun)
{
    const char *one = strspn(noun, "aeiouAEIOU") > 0 ? "an $" : "a $";
    phrase_add(out, count == 1 ? one : "# %", (PhraseParts){.amount = count, .noun = noun});
}

void phrase_join(Buffer *out, int nth, int count)
{
    if (nth > 0) {
        buffer_add_text(out, nth == count - 1 ? " and " : ", ");
    }
}

void phrase_end_line(Buffer *out, size_t start)
{
    buffer_add_text(out, ".\n");
    char *initial = &out->bytes[start];
    if (*initial >= 'a' && *initial <= 'z') {
        *initial = (char)(*initial - 'a' + 'A');
    }
}
