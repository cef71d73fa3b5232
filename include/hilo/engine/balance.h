/* The weights by which the lower bar is drawn, and how evenly a guess splits them. With a lie, a
 * number that fits every answer weighs as much as three that do not. docs/mathematics.md says when
 * the middle by weight is a perfect guess. */
#pragma once

#include "hilo/engine/position.h"

enum { SOLID_WEIGHT = 3 };

int32_t weight_of(Position position);

/* The weight on either side of a guess. */
typedef struct {
    int32_t below, above;
} Split;

Split weight_split(Position position, int32_t guess);

/* The number that has this much weight below some part of it. */
int32_t weight_number_at(Position position, int32_t offset);
int32_t weight_middle(Position position);

/* From 0, for a number that is ruled out, to 1 for the most even split. */
double balance_of_guess(Position position, int32_t guess);

/* The mean over at least one move. */
double balance_of_round(const Rules *rules, const Move *moves, int32_t count);
