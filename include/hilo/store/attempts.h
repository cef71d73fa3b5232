/* Unfinished rounds, each in a file of its own. docs/history.md defines the format, which is a
 * promise. */
#pragma once

#include "hilo/engine/play.h"

/* Keeps other games out of the folder until attempts_unlock(). It makes the folder, if asked to. */
int attempts_lock(const char *folder, bool make);
void attempts_unlock(int lock);

/* A daily's file is named for its date, and any other round's for the draw that it came from. */
Phrase attempts_name(Date daily, Rng rng);

/* False if there is none. If that is because its file is of no use, `trouble` says so. */
bool attempts_load(const char *folder, const char *name, Attempt *attempt, Text *trouble);

/* A round with a guess in it. There is only one, as leaving gives it up, unless saving has failed.
 */
bool attempts_find_unfinished(const char *folder, Attempt *attempt, Text *trouble);

/* The file is replaced whole, and synced. */
bool attempts_keep(const char *folder, const Play *play, Text *why);

void attempts_drop(const char *folder, const char *name);
