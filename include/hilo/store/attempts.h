/* Unfinished rounds, each in a file of its own: one for each date's daily, and one for any other
 * round. docs/history.md defines the format, which is a promise. */
#pragma once

#include "hilo/engine/play.h"

/* Keeps other games out of the folder until attempts_unlock(). It makes the folder, if asked to. */
int attempts_lock(const char *folder, bool make);
void attempts_unlock(int lock);

/* False if there is none. If that is because its file is of no use, `trouble` says so. */
bool attempts_load(const char *folder, Date daily, Attempt *attempt, Text *trouble);

/* The round that a pupil was last in: any but a daily, or today's or yesterday's puzzle. */
bool attempts_find_unfinished(const char *folder, Date today, Attempt *attempt, Text *trouble);

/* The file is replaced whole, and synced. */
bool attempts_keep(const char *folder, const Play *play, Text *why);

void attempts_drop(const char *folder, Date daily);
