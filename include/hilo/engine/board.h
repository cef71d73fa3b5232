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
    /* need[from][to] is for the numbers at those offsets, without the one at `to`. */
    uint8_t need[MOST_TOLLS + 1][MOST_TOLLS + 1];
} Board;

/* Fills in the needs. A board that was drawn, dealt or parsed has them. */
void board_solve(Board *board);

Span board_numbers(const Board *board);
int32_t board_toll(const Board *board, int32_t number);

/* The fewest coins that surely finish among the numbers that are left. */
int32_t board_need(const Board *board, Span left);

typedef struct {
    Span numbers;
    int32_t need;
} Side;

/* What a guess comes to: its toll + its dearer side = the total. */
typedef struct {
    int32_t guess, toll, total;
    Side below, above;
    Side dearer; /* of equals, the longer */
} Sum;

Sum board_sum(const Board *board, Span left, int32_t guess);

/* Of the guesses with the least total, the nearest to the middle. */
int32_t board_best(const Board *board, Span left);

/* Moves on to the best guess of the dearer side. False if that is down to one number. */
bool board_unfold(const Board *board, Sum *sum);

/* Any tolls. The dealer draws until it has a puzzle, on which just one opening wins. */
Board board_draw(Span numbers, Rng *rng);
Board board_deal(Span numbers, Rng rng);

/* "2,3,2,4,1". */
bool board_parse(Board *board, int32_t first, Slice text, Text *why);
Phrase board_format(const Board *board);

bool board_equal(const Board *a, const Board *b);
