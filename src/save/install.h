/* Copying a pack into the player's own folder of stages. It arrives whole or not at all. */
#ifndef HOP_SAVE_INSTALL_H
#define HOP_SAVE_INSTALL_H

#include "base/notice.h"
#include "save/library.h"

enum { MOST_MEGABYTES_INSTALLED = 64 };

typedef enum {
    INSTALL_NEW,
    INSTALL_UPDATE,  /* another version is there: one with the same id and author */
    INSTALL_PRESENT, /* every file of it is there already */
    INSTALL_REFUSED
} InstallKind;

/* What an update would take from the version that is there, in stages. */
typedef struct {
    int gone;
    int spoilt; /* that work, and would be replaced by a broken one */
    int wins;   /* that are finished, and would not be in the new version */
} Losses;

/* Starts as {0}. */
typedef struct {
    InstallKind kind;
    char *folder, *name; /* of the one that is there; for a new one, of any that has its name */
    Losses losses;
    char *problem;   /* why it is refused */
    Entries entries; /* to be copied */
} Install;

/* It only looks. The library must have just been scanned, and given its wins. */
Install install_plan(const Host *host, const Pack *pack, const Library *library);

/* With `replace`, it takes the place of the one that is there, which is moved to "replaced" in the
 * data folder. Says how it went, and returns its new folder or NULL. */
char *install_carry_out(const Install *install, const Host *host, const Pack *pack, bool replace,
                        Notice *notice);

void install_free(Install *install);

#endif
