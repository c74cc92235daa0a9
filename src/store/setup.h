/* Whose runs are stored, where, and within what limits. */
#ifndef HEXBARROW_STORE_SETUP_H
#define HEXBARROW_STORE_SETUP_H

#include "os/lock.h"
#include "store/save/mods.h"
#include "view/profile.h"

/* What it points to must outlive the Run. */
typedef struct {
    const Content *content;  /* for new runs */
    const char *const *mods; /* the folders that it was read from */
    int mod_count;
    ModLoader *load_mods; /* for a run that began with others; if NULL, it too gets `content` */
    const char *folder;   /* holds save/, recordings/ and morgue/; it is made if missing */
    const char *shared;   /* holds the xlogfile and live/; if NULL, `folder` holds the xlogfile */
    const char *name;     /* the player's, for scores and spectators */
    Profile *profile;     /* gains what each run meets and does; may be NULL */
    bool publishes; /* copies of recordings and morgue files in `shared`, as `folder` is private */
    LockManner lock_manner; /* toward another process that has the folder */
    int kept_runs;          /* older recordings and morgue files are deleted; 0 keeps all */
    int64_t kept_bytes; /* about the most that they take, the current ones too; 0 for no limit */
} RunSetup;

#endif
