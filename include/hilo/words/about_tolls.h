/* What is said only where guesses cost coins. */
#pragma once

#include "hilo/words/about_review.h"

/* "7 costs 5, 8 costs 2.", on a new line; nothing for an empty board. */
void say_tolls(Text *text, const Board *board, Span numbers);

void say_goal(Text *text, const Board *board);

/* "--tolls=2,3,2,4,1", which plays this board again. */
Phrase phrase_board_option(const Board *board);

/* The sum by which this turn's guess lost, or how it kept the win. It gives no answer away. */
void say_what_it_cost(Text *text, const Review *review, int32_t turn);

/* On a new line: the guess that would have won instead, and its sum. Nothing but for a slip on a
 * board. */
void say_what_won(Text *text, const Review *review, int32_t turn);
