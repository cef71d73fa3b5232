/* What is said only where guesses cost coins. */
#pragma once

#include "hilo/engine/play.h"
#include "hilo/words/about_review.h"

#define TOLL_METHOD                                                                                \
    "Two numbers cost both tolls. Three cost the middle and its dearer neighbour. Work in from "   \
    "the ends."

/* "7 costs 5, 8 costs 2.", on a new line after its heading; nothing if the board has none of them.
 */
void say_tolls(Text *text, const char *heading, const Board *board, Span numbers);

void say_goal(Text *text, const Board *board, Detail detail);

/* On a new line, and only for the smallest boards. */
void say_method(Text *text, const Board *board);

/* What a guess would cost, and what that leaves to check. */
Phrase phrase_price(const Round *round, int32_t guess);

/* On a new line: what lost the round, and the numbers and coins that were left. */
void say_why_the_board_was_lost(Text *text, const Play *play);

/* The run of wins, and where the ladder goes. */
void say_progress(Text *text, const Play *play, Standing standing);

/* "--tolls=2,3,2,4,1", which plays this board again. */
Phrase phrase_board_option(const Board *board);

/* The sum by which this turn's guess lost, or how it kept the win. It gives no answer away. */
void say_what_it_cost(Text *text, const Review *review, int32_t turn);

/* On a new line: the guess that would have won instead, and its sum. Nothing but for a slip on a
 * board. */
void say_what_won(Text *text, const Review *review, int32_t turn);
