/* What the answers so far prove about the number. It knows no more than the player does. */
#pragma once

#include "hilo/engine/lie_solver.h"
#include "hilo/engine/move.h"
#include "hilo/engine/rules.h"

/* The numbers still possible, in rising order. Without a lie, only the middle holds any. */
typedef struct {
    Span below;  /* these fit if one "too low" was the lie */
    Span middle; /* these fit every answer */
    Span above;  /* these fit if one "too high" was the lie */
    bool lie_allowed;
} Position;

typedef enum { FITS_NOT, FITS_WITH_A_LIE, FITS_EVERY_ANSWER } Fit;

Position position_start(const Rules *rules);

/* Nothing is left if no number fits the move; after a hit, only the number itself is. */
Position position_after(Position position, Move move);

/* The same, without the numbers outside `span`. */
Position position_within(Position position, Span span);

bool position_equal(Position a, Position b);
Fit position_fit(Position position, int32_t number);
Shape position_shape(Position position);
int32_t position_size(Position position);

/* From the lowest possible number to the highest. */
Span position_extent(Position position);

/* The possible numbers on one side of `number`. */
Position position_below(Position position, int32_t number);
Position position_above(Position position, int32_t number);

/* How many possible numbers are below and above `number`. */
int32_t position_count_below(Position position, int32_t number);
int32_t position_count_above(Position position, int32_t number);

/* The possible number that has `rank` others below it. */
int32_t position_number_at(Position position, int32_t rank);

/* The fewest guesses that surely finish. */
int32_t position_need(LieTable *table, Position position);
