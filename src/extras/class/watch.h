/* Keeps a report current. */
#pragma once

#include <stdio.h>

#include "hilo/cli/run.h"

typedef Status Report(FILE *out, Call *call);

/* Makes the report every second, and shows it whenever it has changed, until it fails. */
Status watch(Report *report, Call *call);

typedef struct {
    int32_t columns, lines;
} WindowSize;

/* Of the terminal on standard output; 80x24 if it does not say. */
WindowSize window_size(void);
