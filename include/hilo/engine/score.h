/* What a win is worth. A loss is worth nothing. */
#pragma once

#include "hilo/base/bounds.h"

/* What each guess, and each hint, takes off the score. */
enum { SCORE_STEP = 100 };

static inline int32_t score_of_win(int32_t par, int32_t guesses, int32_t hints)
{
    return SCORE_STEP * larger(1, 2 * par - guesses - hints);
}
