/* One round as one line of text. docs/history.md defines the format, which is a promise. */
#pragma once

#include <stdio.h>

#include "hilo/engine/record.h"

/* No line that hilo writes is longer: it has room for the most moves, each of the longest kind. */
enum { MAX_HISTORY_LINE_BYTES = MAX_GUESSES * sizeof "-1000000000:high" + 1024 };

typedef enum { LINE_IS_A_ROUND, LINE_IS_BLANK, LINE_IS_NEWER, LINE_IS_DAMAGED } LineKind;

/* With the newline. */
void history_line_write(FILE *out, const Record *record);

LineKind history_line_parse(Slice line, StoredRecord *parsed);

/* When the round was finished, for much less work than parsing it all; 0 if the line lacks that. */
int64_t history_line_instant(Slice line);
