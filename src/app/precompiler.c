/* A step of the build, and no part of the game: prints the definitions of data/ as C. */
#include <stdio.h>
#include <stdlib.h>

#include "content/precompile/precompile.h"

int main(void)
{
    Error error;
    Content *content = content_load(NULL, 0, &error);
    if (!content) {
        fprintf(stderr, "%s\n", error.text);
        return EXIT_FAILURE;
    }
    Buffer source = {0};
    precompile(content, &source);
    bool printed = fputs(source.bytes, stdout) != EOF && fflush(stdout) == 0;
    buffer_free(&source);
    content_free(content);
    return printed ? EXIT_SUCCESS : EXIT_FAILURE;
}
