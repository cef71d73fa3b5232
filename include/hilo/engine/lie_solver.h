/* Perfect play against a host that may lie once. docs/mathematics.md has the reasoning. */
#pragma once

#include "hilo/base/span.h"

/* How many numbers are possible, in order: `below` and `above` contradict one answer each, and
 * `middle` contradict none. Which numbers they are makes no difference to the search. */
typedef struct {
    int32_t below, middle, above;
} Shape;

typedef struct {
    int32_t need;
    Span perfect; /* ranks among the possible numbers, counted from 0 */
} LiePlan;

typedef struct {
    int32_t guesses, below, middle;
    int32_t capacity;
} LieSlot;

/* What the solver has worked out so far. It only saves time, and holds for any range, so its owner
 * keeps it for as long as it likes. It starts out as `LieTable table = {0}`, and grows with the
 * positions that it is asked about, up to 8 MB. */
typedef struct {
    LieSlot *slots;
    uint32_t slot_bits;
    LieSlot spare; /* the whole table, if there is no memory for a larger one */
} LieTable;

void lie_table_clear(LieTable *table);

/* The need of a whole range. It takes no search, so that menus and forms never wait for it. */
int32_t lie_solver_par(int32_t size);

/* The fewest guesses that surely finish. */
int32_t lie_solver_need(LieTable *table, Shape shape);

/* The need, and the guesses after which it falls by one, whatever the answer. */
LiePlan lie_solver_plan(LieTable *table, Shape shape);
