/* Level files: the one format of `map`, `sight`, `--level` and vaults. */
#ifndef HEXBARROW_CONTENT_LOAD_PLAN_H
#define HEXBARROW_CONTENT_LOAD_PLAN_H

#include "base/buffer.h"
#include "content/content.h"
#include "format/lines.h"

/* Reads a level that has an '@'. What `plan` points to is put in `arena`. A vault can be read so,
 * to try it out: its '-' is then floor. */
bool plan_read(const Content *content, Source source, Arena *arena, Plan *plan, Error *error);

/* Reads a vault into a definition that has its id and defaults. */
bool plan_read_vault(const Content *content, Source source, Arena *arena, VaultDef *vault,
                     Faults *faults);

/* Appends a level file, indented as in the compact view. `glyphs` has one for each hex. */
void plan_write(const Grid *grid, const char glyphs[], Buffer *out);

#endif
