/* What is said only where guesses cost coins. */
#pragma once

#include "hilo/engine/play.h"
#include "hilo/words/about_review.h"

/* "7 costs 5, 8 costs 2.", on a new line after its heading; nothing if the board has none of them.
 */
void say_tolls(Text *text, const char *heading, const Board *board, Span numbers);

void say_goal(Text *text, const Board *board, Detail detail);

/* On a new line, and only for the smallest boards that the screen does no sums for. */
void say_method(Text *text, const Play *play, Detail detail);

/* What there is to know of a guess that is aimed at. */
Phrase phrase_price(const Play *play, int32_t guess, Detail detail);

/* On a new line: a toll, its two sides, and their sum. */
void say_sum(Text *text, Sum sum);

/* The same, and then its dearer side, down to one number. */
void say_unfolded_sum(Text *text, const Board *board, Sum sum);

/* In two lines, how this guess does at this turn, whether or not it is the one that was made. */
Phrase phrase_trial(const Review *review, int32_t turn, int32_t guess);

/* "--tolls=2,3,2,4,1", which plays this board again. */
Phrase phrase_board_option(const Board *board);
