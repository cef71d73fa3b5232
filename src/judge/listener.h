/* Finds the guess in what a program has printed. */
#pragma once

#include <regex.h>

#include "hilo/base/text.h"

typedef struct {
    Slice written; /* empty if there is no guess */
    bool is_whole;
    int32_t value;
} Guess;

/* The last guess in the text. With no pattern, that is a line that holds only a number, or the last
 * number before a question mark on its line. */
Guess listener_find_guess(Slice text, const regex_t *pattern);

/* Whether the number stands anywhere in the text. */
bool listener_finds_number(Slice text, int32_t number);
