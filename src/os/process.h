/* What this process is given by the system: its environment, its user, and chance. */
#ifndef HEXBARROW_OS_PROCESS_H
#define HEXBARROW_OS_PROCESS_H

#include <stdbool.h>
#include <stdint.h>

/* Keeps a standard file that was closed at launch from being taken for one of the game's own. */
bool process_reserve_standard_files(void);

/* Makes a write past the file size limit fail, rather than end the process. */
void process_survive_file_limit(void);

/* Has large blocks of memory go back to the system when they are freed. Each level's arrays differ
 * in size from the last's, so in the heap they would leave holes that stay resident. */
void process_return_large_blocks(void);

/* Gives back the pages of the holes that smaller blocks have left, and of the stack below the
 * caller: reading terminfo and making a level go far deeper than play does. */
void process_return_free_pages(void);

/* Lets whatever else is waiting for this processor go first. */
void process_give_way(void);

/* NULL if it is unset or empty. */
const char *process_variable(const char *name);

/* From the password database, or NULL. Each lasts until the next call of either. */
const char *process_user_name(void);
const char *process_user_home(void);

/* Bits that nobody can guess. */
uint64_t process_entropy(void);

/* Whether standard input and output are both a terminal. */
bool process_has_terminal(void);

/* Whether standard output can be written to at once. At the end of a dead link it never can. */
bool process_can_print(void);

#endif
