/* A line while it is being typed. */
#pragma once

#include "hilo/app/command.h"

enum { MAX_ENTRY_BYTES = 1024 };

typedef struct {
    size_t typed; /* counts on past the limit, so that a long entry is never cut down to a guess */
    char bytes[MAX_ENTRY_BYTES + 1];
} Entry;

/* Longer than MAX_ENTRY_BYTES if, and only if, the entry is. */
Slice entry_text(const Entry *entry);

void entry_add(Entry *entry, Slice text);
void entry_clear(Entry *entry);

/* Carries out a command that types or erases, and says whether it was one. */
bool entry_edit(Entry *entry, Command command);
