/* The history file. Lines are only ever added to it, and any number of games may share it. */
#pragma once

#include <sys/types.h>

#include "hilo/base/day_set.h"
#include "hilo/engine/record.h"

/* Returns 0 once the line is on the disk, or else the error's number. Missing folders are made. */
int history_append(const char *path, const Record *record);

/* The record lasts until the call returns. */
typedef void RecordVisitor(const Record *record, void *context);

/* Visits each round, oldest first, and of a date's dailies only the first. A missing file has none.
 * `trouble` gets the cause of a failure, or else a warning if any line was skipped. */
bool history_read(const char *path, RecordVisitor *visit, void *context, Text *trouble);

/* The bytes just before a place in the file, by which to know that place again. */
typedef struct {
    char bytes[256];
} HistoryMark;

/* The same as history_read(), a bit at a time. It starts out as `HistoryReader reader = {.path =
 * path}`. */
typedef struct {
    const char *path;
    bool keeps_file_order; /* whatever the rounds' times say */
    off_t bytes_read;
    HistoryMark mark;
    DaySet dailies; /* its owner clears it */
    int64_t damaged, newer;
    bool saw_utf16;
} HistoryReader;

/* Visits the rounds that were added since the last call. Returns 0, or the error's number. */
int history_read_on(HistoryReader *reader, RecordVisitor *visit, void *context);

/* Whether what has been read is no longer the start of the file, as after a merge by hand. */
bool history_was_replaced(const HistoryReader *reader);

/* Words the error or, if that is 0, the lines that were skipped. True if it is 0. */
bool history_explain(const HistoryReader *reader, int error, Text *trouble);
