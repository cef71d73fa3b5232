/* Why one guess was as good or as bad as it was. */
#pragma once

#include "hilo/engine/review.h"
#include "hilo/words/phrases.h"

/* "Guess 3, 95 (too high): loose, cost 0.24 guesses." */
Phrase phrase_graded_guess(const Review *review, int32_t turn);

/* The figures behind that, in a few lines. */
void say_why(Text *text, const Review *review, int32_t turn, Detail detail);

/* On a new line. It is called a rule of thumb wherever it is not known to hold. */
void say_rule_of_three(Text *text, const Review *review, int32_t turn);
