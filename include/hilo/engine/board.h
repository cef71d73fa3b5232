/* Toll's board: what each number costs to guess, and what perfect play pays against a host that
 * dodges. docs/mathematics.md has the reasoning. */
#pragma once

#include "hilo/base/rng.h"
#include "hilo/base/text.h"

enum {
    FEWEST_TOLLS = 5,
    USUAL_TOLLS = 9,
    MOST_TOLLS = 15,
    DEAREST_DEALT_TOLL = 5,
    DEAREST_TOLL = 9
};

typedef struct {
    int32_t first; /* the number that has tolls[0] */
    uint8_t count; /* 0 if there is no board */
    uint8_t tolls[MOST_TOLLS];
} Board;

Span board_numbers(const Board *board);
int32_t board_toll(const Board *board, int32_t number);

/* The fewest coins that surely finish among the numbers that are left. */
int32_t board_need(const Board *board, Span left);

/* The same, if this one of them is guessed first. */
int32_t board_need_with(const Board *board, Span left, int32_t guess);

/* Of the guesses that need no more than that, the nearest to the middle. */
int32_t board_best(const Board *board, Span left);

/* Whether just one opening wins, and no rule of thumb finds it. */
bool board_is_a_puzzle(const Board *board);
Board board_deal(Span numbers, Rng rng);

/* "2,3,2,4,1". */
bool board_parse(Board *board, int32_t first, Slice text, Text *why);
Phrase board_format(const Board *board);

bool board_equal(const Board *a, const Board *b);
