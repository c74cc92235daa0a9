/* A file of one line that many processes may race to write. The first wins, and all of them then
 * read the same: a day's seed, or the name that a key has chosen. */
#ifndef HEXBARROW_APP_SERVER_WRITE_ONCE_H
#define HEXBARROW_APP_SERVER_WRITE_ONCE_H

#include "os/file.h"

enum {
    PACT_SIZE = 128
};

/* Reads the line, without its ending. */
FileResult write_once_read(const char *path, char line[PACT_SIZE], Error *error);

/* Writes `offer` durably unless the file exists, and reads the line that then stands. */
bool write_once_make(const char *path, const char *offer, char line[PACT_SIZE], Error *error);

#endif
