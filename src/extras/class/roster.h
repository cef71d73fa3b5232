/* A class's folder: the roster of names, and a folder for each with its history and attempts.
 * A name is only ever text in the roster. docs/extras.md defines the format, which is a promise.
 */
#pragma once

#include "hilo/base/date.h"

enum { MAX_PUPILS = 200, MAX_PUPIL_CHARACTERS = 30 };

typedef struct {
    int32_t number; /* which names its folder */
    Moment joined;
    char name[4 * MAX_PUPIL_CHARACTERS + 1];
    bool is_new; /* roster_join() has just added the name */
} Pupil;

typedef struct {
    int32_t count;
    Pupil pupils[MAX_PUPILS];
} Roster;

/* False if it cannot be read. `trouble` gets the cause, or else a warning if lines were skipped. */
bool roster_read(const char *folder, Roster *roster, Text *trouble);

/* NULL unless some name looks like this one. Letter case, spacing, the shape of an apostrophe and
 * what does not show make no difference, but an exact match wins. */
const Pupil *roster_find(const Roster *roster, Slice name);

/* Finds the name, or adds it. A refusal says why. */
bool roster_join(const char *folder, Slice name, Moment now, Pupil *pupil, Text *why);

/* Blanks the pupil's line, unless an editor has changed it. False if it stays. */
bool roster_strike_out(const char *folder, const Pupil *pupil);

/* NULL if there is no memory. The caller frees it. */
char *roster_folder_of(const char *folder, const Pupil *pupil);
