/* Finds the guess in what a program has printed. */
#pragma once

#include <regex.h>

#include "hilo/base/text.h"

typedef struct {
    Slice written; /* empty if there is no guess */
    bool is_whole;
    bool is_aside; /* in brackets, as counters, ranges and menus are */
    int32_t value;
} Guess;

/* The last guess in the text. With no pattern, that is a line that holds only a number, or the last
 * number before a question mark on its line. With `has_asides`, a number in brackets is the guess
 * only if there is no other. */
Guess listener_find_guess(Slice text, const regex_t *pattern, bool has_asides);

/* Whether some line has this number and no other, not counting asides. */
bool listener_finds_number(Slice text, int32_t number);
