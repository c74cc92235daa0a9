/* A throwaway host: $SSHD on a loopback port, set up as docs/hosting.md says, and serving
 * $HEXBARROW. It runs without privileges, with made-up users and all its files in pty_home(), so
 * the machine's own accounts and configuration are neither needed nor touched. It ends with the
 * test. */
#ifndef HEXBARROW_SSH_HOST_H
#define HEXBARROW_SSH_HOST_H

#include "support/pty.h"

typedef enum {
    RECIPE_FRIENDS, /* the key "ada" is a friend's */
    RECIPE_ANYONE,
    RECIPE_COUNT,
} Recipe;

typedef struct {
    char port[8];
    char address[24]; /* with the port */
} Host;

Host host_start(Recipe recipe);

/* Runs `ssh OPTIONS... play@host COMMAND` with the key of that name, which is made if it is new.
 * `setup.args` are the options, and `command` may be NULL. */
Pty *host_ssh(const Host *host, const char *key, PtySetup setup, const char *command);

#endif
