/* The data, levels, kits and terms that the command line names. */
#ifndef HEXBARROW_APP_CLI_INPUTS_H
#define HEXBARROW_APP_CLI_INPUTS_H

#include "app/cli/options.h"
#include "app/result.h"
#include "model/journey.h"

typedef Result ContentJob(const Options *options, const Content *content, Error *error);

/* The built-in data with every folder on top, in their order. Of a folder it reads the *.ini and
 * *.level files, and those of its vaults/. NULL on error. */
Content *inputs_content(const char *const folders[], int count, Error *error);

/* The same, with every fault. It also refuses an empty file or folder, and a data file named
 * "*.txt". */
Content *inputs_check(const char *const folders[], int count, Faults *faults);

/* Does a job with the data that the command line names. */
Result inputs_with_content(const Options *options, ContentJob *job, Error *error);

/* What `plan` points to is put in `arena`. */
bool inputs_read_level(const Content *content, const char *path, Arena *arena, Plan *plan,
                       Error *error);

/* The kit that --kit names, or else the first. NO_DEF, with an error, if there is no such kit. */
DefId inputs_kit(const Options *options, const Content *content, Error *error);

/* The terms that --rank, --short, --depth, --land, --omen and --rite give. */
bool inputs_terms(const Options *options, const Content *content, Terms *terms, Error *error);

#endif
