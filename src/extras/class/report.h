/* What hilo class shows of a race. */
#pragma once

#include <stdio.h>

#include "hilo/base/text.h"
#include "hilo/cli/subcommand.h"
#include "race.h"

/* standings.c */

enum { TABLE_WIDTH = 80 };

/* In 80 columns. A table that would take more than
 * `most_lines` is folded into two halves, side by side. */
void standings_write(FILE *out, const Race *race, int32_t most_lines);

void standings_print_csv(const Race *race);

/* funnels.c: some pupils' rounds, guess by guess, with those of the same puzzle together */

typedef struct {
    const Entrant *entrants[MAX_PUPILS];
    int32_t count;
    int32_t width; /* of the window; 0 asks for sentences */
    bool has_unicode;
} Comparison;

void funnels_write(FILE *out, const Comparison *comparison);

/* watch.c: keeps a report current */

typedef Status Report(FILE *out, Call *call);

/* Makes the report every second, and shows it whenever it has changed, until it fails. */
Status watch(Report *report, Call *call);

typedef struct {
    int32_t columns, lines;
} WindowSize;

/* Of the terminal on standard output; 80x24 if it does not say. */
WindowSize window_size(void);

/* cell.c */

/* The text in at most so many columns, cut short with "..." if need be. */
Text cell_of(const char *text, int32_t width);
