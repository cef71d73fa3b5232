/* Line mode: the whole game in sentences, for pipes, scripts and screen readers. */
#pragma once

#include <stdio.h>

#include "hilo/app/app.h"
#include "hilo/app/entry.h"
#include "hilo/engine/review.h"
#include "hilo/engine/tally.h"

/* Plays until the player quits or the input ends. Input that is not typed at a terminal is shown
 * after its prompt, as a terminal would have done. */
void plain_run(App *app);

/* The last words of a session, in either front end. */
void plain_say_goodbye(const App *app);

/* reports.c: the pages that the subcommands print as well */

typedef enum { REVIEW_THE_MISTAKES, REVIEW_EVERY_GUESS } ReviewExtent;

/* `number` is NULL if it is not known. */
void plain_print_review(const Review *review, const int32_t *number, ReviewExtent extent);

void plain_print_all_time(const Tallies *tallies, bool keeps_history, Date today);

/* As "hilo: message", on standard error. */
void plain_complain(const char *message);

/* line_reader.c: reads a stream line by line, in bounded memory */

/* It starts out as `LineReader reader = {.stream = stream}`. */
typedef struct {
    FILE *stream;
    Entry line;
    bool past_first_line;
    bool after_carriage_return;
    bool in_overlong_line;
    bool heeds_signals; /* those that are caught. The stream must have no buffer. */
    int signal;         /* that ended the input, or 0 */
} LineReader;

/* False at the end of input. A line comes back as soon as it is too long, and its rest is dropped.
 */
bool line_reader_next(LineReader *reader);
