/* What a board costs, by a search that shares no reasoning with the solver. */
#pragma once

#include "hilo/engine/board.h"

typedef struct {
    int32_t by_opening[MOST_TOLLS]; /* from the first number that is left */
    int32_t least;
} Bills;

/* It takes long for more than nine numbers. */
Bills search_every_plan(const Board *board, Span left);
