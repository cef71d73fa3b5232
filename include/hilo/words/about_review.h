/* The coach's findings, in words. */
#pragma once

#include "hilo/engine/level.h"
#include "hilo/engine/review.h"

#define RULE_OF_THREE "each solid number as three shaded ones, and guess the middle"

/* "37 to 64". */
Phrase phrase_perfect_guesses(const Advice *advice);

/* "31 in 101 (31%)", where the rules have odds. */
Phrase phrase_best_chance(const Advice *advice);

/* What the guess of this turn cost; empty for a perfect one. */
Phrase phrase_cost(const Review *review, int32_t turn);

/* Of a round that has a guess. */
void say_balance(Text *text, const Round *round);

/* On a new line; nothing under rules without a lie, or if `number` is NULL. */
void say_the_lie(Text *text, const Round *round, const int32_t *number);

/* How the round went, and what was skill and what was luck. `number` is NULL if it is not known. */
void say_summary(Text *text, const Review *review, const int32_t *number);

/* What perfect play can expect under these rules: par, and the best chance. */
void say_outlook(Text *text, const Level *level);
