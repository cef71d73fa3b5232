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

/* How the round went, in one sentence. */
void say_verdict(Text *text, const Review *review);

void say_accuracy(Text *text, const Review *review);

/* On a new line; nothing under rules without a lie, or if `number` is NULL. */
void say_the_lie(Text *text, const Round *round, const int32_t *number);

/* On a new line: what was skill and what was luck, if the rules let that be said. */
void say_skill_and_luck(Text *text, const Review *review);

/* What perfect play can expect under these rules: par, and the best chance. */
void say_outlook(Text *text, const Level *level);
