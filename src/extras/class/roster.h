/* A class's folder: the roster of names, and a folder for each with its history and attempts.
 * A name is only ever text in the roster. docs/extras.md defines the format, which is a promise.
 */
#pragma once

#include "hilo/base/date.h"
#include "spelling.h"

enum { MAX_PUPILS = 200 };

typedef struct {
    int32_t number; /* which names its folder */
    Moment joined;
    char name[4 * MAX_PUPIL_CHARACTERS + 1];
    bool is_new; /* roster_join() has just added the name */
} Pupil;

/* It is too large for the stack, and so is whatever holds one. */
typedef struct {
    int32_t count;
    int32_t damaged_lines, names_past_the_limit; /* which were skipped */
    Pupil pupils[MAX_PUPILS];
} Roster;

/* False if it cannot be read. `trouble` gets the cause, or else a warning if lines were skipped. */
bool roster_read(const char *folder, Roster *roster, Text *trouble);

/* NULL unless some name looks like this one. An exact match wins. */
const Pupil *roster_find(const Roster *roster, Slice name);

/* Adds a line to `trouble` for each name that looks like an earlier one. Only an editor, or an
 * older release, can have written it. */
void roster_report_twins(const char *folder, const Roster *roster, Text *trouble);

/* Finds the name, or adds it. A refusal says why. */
bool roster_join(const char *folder, Slice name, Moment now, Pupil *pupil, Text *why);

/* Gives the pupil a name that no one else has. The number stays, and so the rounds do. */
bool roster_rename(const char *folder, Pupil *pupil, Slice name, Text *why);

/* Blanks the pupil's line, unless an editor has changed it. False if it stays. */
bool roster_strike_out(const char *folder, const Pupil *pupil);

/* NULL if there is no memory. The caller frees it. */
char *roster_folder_of(const char *folder, const Pupil *pupil);
