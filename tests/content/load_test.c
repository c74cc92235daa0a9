#include "content/content.h"
#include "support/test.h"

TEST(the_built_in_data_loads)
{
    Error error;
    Content *content = content_load(NULL, 0, &error);
    REQUIRE(content, "%s", error.text);
    ck_assert(!content->modified);
    content_free(content);
}
