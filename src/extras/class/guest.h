/* A guest is a tab on a server with no class. Its rounds are in a folder that is named by its
 * ticket, among those that data/serve/start removes when the server ends. */
#pragma once

#include "hilo/cli/options.h"
#include "hilo/engine/ledger.h"

enum { MOST_GUESTS = 2000, MOST_GUEST_BYTES = 128 * 1024 };

/* guest_folder.c. The guest's own folder becomes the current one, so that no warning shows a page
 * its path. */

/* False unless this server gave out that ticket, with a folder. */
bool guest_folder_enter(const char *ticket);

/* Makes the folder for a new ticket, and enters it. A refusal says why. */
bool guest_folder_make(const char *ticket, Text *why);

/* Whether the folder that was entered can take another round. A refusal says why. */
bool guest_folder_has_room(Text *why);

/* guest_ledger.c: the ordinary ledger, but a daily that would not be kept is practice. One is open
 * at a time, and ledger_close() closes it. */

typedef enum { KEPT_IN_MEMORY, KEPT_IN_THE_FOLDER } Keeping;

bool guest_ledger_open(Ledger *ledger, Keeping keeping, Text *why);

/* guest_welcome.c */

typedef struct {
    Keeping keeping;
    Text news; /* for the guest; it may be empty */
} Welcome;

/* Takes the guest's seat and a place, enters their folder if they can have one, and gives the tab
 * its ticket. A refusal says why. */
bool guest_welcome(const Options *options, Welcome *welcome, Text *why);
