/* Unfinished rounds, each in a file of its own. docs/history.md defines the format, which is a
 * promise. */
#pragma once

#include "hilo/engine/attempt.h"

/* Returns a lock that keeps other games out of the folder, if there is one, until
 * attempts_unlock(). It makes the folder, if asked to. */
int attempts_lock(const char *folder, bool make);
void attempts_unlock(int lock);

/* A daily's file is named for its date, and any other round's for the draw that it came from. */
Phrase attempts_name(Date daily, Rng rng);

/* `attempt` is NULL for a file that is damaged, and otherwise lasts until the call returns. */
typedef void AttemptVisitor(const char *name, const Attempt *attempt, void *context);

/* Visits those whose names start with the prefix, and returns 0 or the last error's number. A
 * missing folder has none. An attempt in version 1 of the format has no serial number. */
int attempts_read(const char *folder, const char *prefix, AttemptVisitor *visit, void *context);

/* The file is replaced whole, and synced. Returns 0, or the error's number. */
int attempts_keep(const char *folder, const Attempt *attempt);

void attempts_drop(const char *folder, const char *name);
