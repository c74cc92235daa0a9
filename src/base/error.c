#include "base/error.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/text.h"

bool error_set(Error *error, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(error->text, sizeof error->text, format, arguments);
    va_end(arguments);
    text_make_safe(error->text);
    return false;
}

bool error_add(Error *error, const char *format, ...)
{
    Error before = *error;
    char more[sizeof error->text];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(more, sizeof more, format, arguments);
    va_end(arguments);
    return error_set(error, "%s%s%s", before.text, *before.text && *more ? " " : "", more);
}

bool error_at(Error *error, const char *file, int line, const char *format, ...)
{
    char cause[sizeof error->text];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(cause, sizeof cause, format, arguments);
    va_end(arguments);
    return line > 0 ? error_set(error, "%s:%d: %s", file, line, cause)
                    : error_set(error, "%s: %s", file, cause);
}

static bool comes_before(const Error *a, const Error *b)
{
    size_t file = strcspn(a->text, ":") + 1;
    int order = strncmp(a->text, b->text, file);
    return order != 0 || !a->text[file - 1]
               ? order < 0
               : strtol(a->text + file, NULL, 10) < strtol(b->text + file, NULL, 10);
}

bool faults_add(Faults *faults, const Error *error)
{
    int at = faults->count++;
    if (at < FAULTS_MAX) {
        faults->list = memory_resize(faults->list, (size_t)faults->count, sizeof *error);
        for (; at > 0 && comes_before(error, &faults->list[at - 1]); at--) {
            faults->list[at] = faults->list[at - 1];
        }
        faults->list[at] = *error;
    }
    return false;
}

bool faults_sum_up(Faults *faults, Error *error)
{
    if (faults->count > 0) {
        error_set(error, faults->count == 1 ? "%s" : "%s (and %d more)", faults->list->text,
                  faults->count - 1);
    }
    free(faults->list);
    return faults->count == 0;
}
