/* What a game has to do with the browser page that shows it. In a terminal, none of this does
 * anything, and everyone is admitted.
 *
 * The game gives its page a ticket, and the page hands that to its next game. data/serve/page.js is
 * the other side. */
#pragma once

#include "roster.h"

bool page_is_in_use(void);

/* False unless the page has the ticket of a pupil in this class. */
bool page_recall_pupil(const char *folder, Pupil *pupil);

/* Each gives the page its ticket, and takes a place on the server. False if none is free. */
bool page_admit_pupil(const char *folder, const Pupil *pupil, Text *why);
bool page_admit_guest(const char **news, Text *why);

/* Takes the ticket back. A signal handler may call it. */
void page_forget(void);
