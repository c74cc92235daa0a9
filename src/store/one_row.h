/* A small file that is only the first row of its format, with the cells of one table. */
#ifndef HEXBARROW_STORE_ONE_ROW_H
#define HEXBARROW_STORE_ONE_ROW_H

#include "format/table.h"

/* As file_replace(), whose `flags` these are. */
bool one_row_save(const char *path, const Format *format, const Table *table, const void *object,
                  unsigned flags, Error *error);

/* False if the file is missing, or is not of that format. */
bool one_row_load(const char *path, const Format *format, const Table *table, void *object);

#endif
