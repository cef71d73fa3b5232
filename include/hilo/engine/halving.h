/* The closed formulas of binary search among `n` numbers, against a host that tells the truth.
 * docs/mathematics.md derives them. */
#pragma once

#include "hilo/base/span.h"

/* How many numbers so many guesses can surely tell apart: 2^guesses - 1, or more than any range. */
static inline int32_t halving_reach(int32_t guesses)
{
    return guesses >= 31 ? INT32_MAX : (int32_t)((1U << (uint32_t)larger(guesses, 0)) - 1);
}

/* The fewest guesses that surely finish. */
int32_t halving_need(int32_t n);

/* How many of the secrets perfect play finds within `tries`. */
int32_t halving_wins(int32_t n, int32_t tries);

/* The guesses that perfect play spends over all the secrets, and on one of them on average. */
int64_t halving_total(int32_t n);
double halving_average(int32_t n);

/* The guesses that leave neither side too large to finish in one guess less. */
Span halving_safe_guesses(Span left);

/* The guesses that keep the best average or, where a win is not certain, the best chance. */
Span halving_perfect_guesses(Span left, int32_t tries);
