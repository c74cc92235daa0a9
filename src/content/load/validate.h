/* The last pass over data: what must hold between fields, and between definitions. */
#ifndef HEXBARROW_CONTENT_LOAD_VALIDATE_H
#define HEXBARROW_CONTENT_LOAD_VALIDATE_H

#include "content/load/blocks.h"

/* Checks one kind once it has been read. Strata need the vaults to have been read too. */
bool validate_kind(const Content *content, const Blocks *blocks, DefKind kind, Error *error);

#endif
