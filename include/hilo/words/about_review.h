/* The coach's findings, in words. */
#pragma once

#include "hilo/engine/review.h"
#include "hilo/words/phrases.h"

/* about_review.c: the round as a whole */

#define RULE_OF_THREE "each solid number as three shaded ones, and guess the middle"

/* "37 to 64". */
Phrase phrase_perfect_guesses(const Advice *advice);

/* "31 in 101 (31%)", where the rules have odds. */
Phrase phrase_best_chance(const Advice *advice);

/* How the round ended, in a sentence. */
void say_verdict(Text *text, const Review *review);

/* On a new line; nothing under rules without a lie, or if `number` is NULL. */
void say_the_lie(Text *text, const Round *round, const int32_t *number);

/* How the round went, and what was skill and what was luck. `number` is NULL if it is not known. */
void say_summary(Text *text, const Review *review, const int32_t *number);

/* What perfect play can expect under these rules: the tries that it needs, and the best chance. */
void say_outlook(Text *text, const Rules *rules, int32_t par);

/* It is called a rule of thumb wherever it is not known to hold. */
void say_rule_of_three(Text *text, const Review *review, int32_t turn);

/* That rule, worked out for the position before this turn. */
void say_how_it_counts(Text *text, const Review *review, int32_t turn);

/* about_guess.c: why one guess was as good or as bad as it was */

/* Two short sentences, to go with the picture of a guess beside a better one. */
typedef struct {
    Phrase finding, reason;
} Caption;

Caption caption_of_guess(const Review *review, int32_t turn);

/* What it cost; empty for a perfect one. */
Phrase phrase_cost(const Review *review, int32_t turn);

/* "perfect", "loose", "wasted" or "lost nothing more". */
const char *grade_words(const Review *review, int32_t turn);

/* "Guess 3, 95 (too high): loose, cost 0.24 guesses." */
Phrase phrase_graded_guess(const Review *review, int32_t turn);

/* The figures behind that, in a few lines. */
void say_why(Text *text, const Review *review, int32_t turn);
