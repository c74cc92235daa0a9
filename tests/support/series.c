#include "support/series.h"

#include <stdio.h>

#include "base/text.h"

int series_main(Series series, int argc, char **argv)
{
    int count = 0;
    int first = series.default_first;
    if (argc < 2 || argc > 3 || !text_to_int(argv[1], 1, series.most, &count) ||
        (argc == 3 && !text_to_int(argv[2], 0, series.most, &first))) {
        fprintf(stderr, "usage: %s\n", series.usage);
        return 2;
    }
    Error error;
    Content *content = content_load(NULL, 0, &error);
    if (!content) {
        fprintf(stderr, "%s\n", error.text);
        return 1;
    }
    bool passed = series.play(content, first, count);
    content_free(content);
    return passed ? 0 : 1;
}
