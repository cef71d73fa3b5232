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

/* The fewest guesses that surely finish. */
int32_t lie_solver_need(Shape shape);

/* The need, and the guesses after which it falls by one, whatever the answer. */
LiePlan lie_solver_plan(Shape shape);
