/* The history file. Lines are only ever added to it, and any number of games may share it. */
#pragma once

#include "hilo/engine/level.h"
#include "hilo/engine/record.h"

typedef enum { HISTORY_SAVED, HISTORY_HAS_THAT_DAILY, HISTORY_FAILED } Saving;

/* HISTORY_SAVED means that the line is on the disk. Missing folders are made. */
Saving history_append(const char *path, const Record *record, Text *why);

/* The record lasts until the call returns. */
typedef void RecordVisitor(const Record *record, void *context);

/* Visits each round, oldest first, and of a date's dailies only the first. A missing file has none.
 * `trouble` gets the cause of a failure, or else a warning if any line was skipped. */
bool history_read(const char *path, RecordVisitor *visit, void *context, Text *trouble);

/* The last round or, if `daily` is set, that day's puzzle. */
typedef struct {
    Date daily;
    Moment
        now; /* a round from later than this had a wrong clock, and is found only if no other is */
    bool found;
    Record record; /* it points into the rest */
    char level[MAX_NAME_BYTES + 1];
    Move moves[MAX_GUESSES];
} RoundSearch;

/* False if the file could not be read; `trouble` is as for history_read(). */
bool history_find(const char *path, RoundSearch *search, Text *trouble);
