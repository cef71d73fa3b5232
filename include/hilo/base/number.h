/* Integers as people type them. Guesses, options and files are all read by this one function. */
#pragma once

#include "hilo/base/slice.h"

/* A larger number reads as this one. It is past every limit, so nothing wraps round into range. */
enum { NUMBER_HUGE = 2000000000 };

/* Accepts blanks around the number, a sign, leading zeros, commas in groups of three, and the
 * full-width forms of East Asian keyboards. */
bool number_parse(Slice text, int32_t *number);

static inline int32_t smaller(int32_t a, int32_t b)
{
    return a < b ? a : b;
}

static inline int32_t larger(int32_t a, int32_t b)
{
    return a > b ? a : b;
}

/* Where the bounds cross, `low` wins. */
static inline int32_t clamped(int32_t value, int32_t low, int32_t high)
{
    return larger(low, smaller(value, high));
}
