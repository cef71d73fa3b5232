/* Reads a stream line by line, in bounded memory. */
#pragma once

#include <stdio.h>

#include "hilo/app/entry.h"

/* It starts out as `LineReader reader = {.stream = stream}`. */
typedef struct {
    FILE *stream;
    Entry line;
    bool past_first_line;
    bool after_carriage_return;
    bool in_overlong_line;
} LineReader;

/* False at the end of input. A line comes back as soon as it is too long, and its rest is dropped.
 */
bool line_reader_next(LineReader *reader);
