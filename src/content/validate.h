/* The last pass over data: what must hold between fields, and between definitions. */
#ifndef HEXBARROW_CONTENT_VALIDATE_H
#define HEXBARROW_CONTENT_VALIDATE_H

#include "content/blocks.h"

bool validate_content(const Content *content, const Blocks *blocks, Error *error);

#endif
