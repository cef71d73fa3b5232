/* A line while it is being typed. */
#pragma once

#include "hilo/app/command.h"

enum { MAX_ENTRY_BYTES = 1024 };

typedef struct {
    size_t typed; /* counts on past the limit, so that a long entry is never cut down to a guess */
    size_t after_cursor; /* how many of the bytes */
    char bytes[MAX_ENTRY_BYTES + 1];
} Entry;

/* Longer than MAX_ENTRY_BYTES if, and only if, the entry is. */
Slice entry_text(const Entry *entry);

/* As an offset into entry_text(). */
size_t entry_cursor(const Entry *entry);

/* At the cursor. */
void entry_add(Entry *entry, Slice text);
void entry_clear(Entry *entry);

/* Carries out a command that types, erases or moves the cursor, and says whether that did anything.
 */
bool entry_edit(Entry *entry, Command command);

/* The same, but with `replaces`, what is typed takes the place of all that was there. */
bool entry_overtype(Entry *entry, Command command, bool replaces);
