/* A round as one line of text. docs/history.md defines the formats, which are a promise. */
#pragma once

#include <stdio.h>

#include "hilo/base/date.h"
#include "hilo/engine/level.h"
#include "hilo/engine/move.h"
#include "hilo/engine/record.h"

/* history_line.c */

/* No line that hilo writes is longer: it has space for the most moves, each of the longest kind. */
enum { MAX_HISTORY_LINE_BYTES = MAX_GUESSES * sizeof "-1000000000:high" + 1024 };

typedef enum { LINE_IS_A_ROUND, LINE_IS_BLANK, LINE_IS_NEWER, LINE_IS_DAMAGED } LineKind;

/* With the newline. */
void history_line_write(FILE *out, const Record *record);

LineKind history_line_parse(Slice line, StoredRecord *parsed);

/* When the round was finished, for much less work than parsing it all; 0 if the line lacks that. */
int64_t history_line_instant(Slice line);

/* fields.c: what a line of the history and an attempt have in common. Each field is written with
 * the tab that ends it; the moves come last, and end the line. */

/* Its name and its rules, and the board if it has tolls. */
void fields_write_level(FILE *out, const char *name, const Rules *rules, const Board *board);
void fields_write_daily(FILE *out, Date daily, bool on_the_day);
void fields_write_moves(FILE *out, const Move *moves, int32_t count);

/* Where the first line that is in UTF-8 starts, by its version; or NULL. */
const char *fields_find_start(Slice text);

/* LF or CR ends a line, and so does the start of another round, as where two files were joined.
 * A NUL must follow the text, as it does a FileText's. */
Slice fields_take_line(Slice *text);

bool fields_take_number(Slice *line, char separator, Span allowed, int32_t *number);
bool fields_take_level(Slice *line, char name[MAX_NAME_BYTES + 1], Rules *rules);

/* It follows the level in the versions that have tolls. */
bool fields_take_board(Slice *line, Rules *rules, Board *board);

bool fields_take_daily(Slice *line, Date *daily, bool *on_the_day);

/* The count stands before the moves, so a line torn anywhere among them cannot pass for whole. */
bool fields_take_moves(Slice *line, Move *moves, int32_t count);
