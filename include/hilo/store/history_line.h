/* One round as one line of text. docs/history.md defines the format, which is a promise. */
#pragma once

#include <stdio.h>

#include "hilo/engine/level.h"
#include "hilo/engine/record.h"

/* No line that hilo writes is longer: it has room for the most moves, each of the longest kind. */
enum { MAX_HISTORY_LINE_BYTES = MAX_GUESSES * sizeof "-1000000000:high" + 1024 };

typedef enum { LINE_IS_A_ROUND, LINE_IS_BLANK, LINE_IS_NEWER, LINE_IS_DAMAGED } LineKind;

/* A record, with the storage that it points into. */
typedef struct {
    Record record;
    char level[MAX_NAME_BYTES + 1];
    Move moves[MAX_GUESSES];
} ParsedLine;

/* With the newline. */
void history_line_write(FILE *out, const Record *record);

LineKind history_line_parse(Slice line, ParsedLine *parsed);

/* Enough of a line to put it in order, for much less work than parsing it. */
typedef struct {
    int64_t instant; /* 0 if it has none */
    bool is_daily;
} LineKey;

LineKey history_line_key(Slice line);
