/* Stored runs for tests: a player's folder, played by a bot, and its files. */
#ifndef HEXBARROW_SUPPORT_STORED_H
#define HEXBARROW_SUPPORT_STORED_H

#include "os/file.h"
#include "pilot/bot.h"
#include "store/run.h"
#include "store/save/saves.h"

/* The built-in data and `extra`. It lasts for the test. */
const Content *stored_content_with(const char *extra);

/* The same with the kit "titan", which no tuning of the game can kill. */
const Content *stored_content(void);

/* A path in the test's scratch folder. It lasts for the test. */
const char *stored_path(const char *name);

/* For the player "Ada", in the scratch folder, with stored_content(). */
RunSetup stored_setup(void);

/* Opens and loads, and fails the test unless that gives `expected`. `news` may be NULL. */
Run *stored_open(RunSetup setup, LoadResult expected, Error *news);

/* Starts a run, which must succeed. */
void stored_begin(Run *run, RunStart start);

/* A new run of the titan, after its first checkpoint. */
Run *stored_start(RunSetup setup, uint64_t seed);

/* These fail the test if a command is refused or a write fails. */
void stored_do(Run *run, CommandKind kind);
void stored_play(Run *run, int commands);
void stored_play_to_depth(Run *run, int depth);
void stored_close(Run *run);

/* Does something in another process, which then ends as if killed, with nothing closed. */
void stored_in_child(void (*act)(void));

/* The newest good copy of the save in a player's folder, which is left as it is. The game is NULL
 * if there is none. */
Snapshot stored_peek(const Content *content, const char *folder);

/* A whole file, which lasts for the test. */
const Buffer *stored_read(const char *path);
void stored_write(const char *path, const void *bytes, size_t length);

/* The files of a folder whose names hold `part`, and the path of the last of them. */
int stored_count_files(const char *folder, const char *part);
const char *stored_find_file(const char *folder, const char *part);

/* A digest of the names and contents of a folder's files. */
uint64_t stored_folder_hash(const char *folder);

int stored_score_count(const char *folder);

/* Fails the test unless the recording opens, and every hash in it matches. */
void stored_verify(const Content *content, const char *path);

#endif
