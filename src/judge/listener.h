/* Finds the guesses in what a program prints. It goes byte by byte, so that nothing depends on how
 * the output was cut into reads, or on silence. */
#pragma once

#include <regex.h>

#include "hilo/base/text.h"

enum { LONGEST_HEARD_LINE = 1024 };

typedef enum { IN_TEXT, AFTER_ESCAPE, IN_ESCAPE_SEQUENCE } Hearing;

/* It starts out as `Listener listener = {.pattern = pattern}`. */
typedef struct {
    const regex_t *pattern; /* NULL for the usual rule */
    Hearing hearing;
    size_t length;
    char line[LONGEST_HEARD_LINE + 1]; /* since the last guess; of a longer line, its end */
    Phrase last_lines[3];              /* that were not blank, the newest last */
} Listener;

/* True if this byte completes a guess. */
bool listener_hear(Listener *listener, char byte, int32_t *guess);

/* The last lines, made harmless; empty if the program printed nothing but bare guesses. */
Phrase listener_last_words(Listener *listener);
