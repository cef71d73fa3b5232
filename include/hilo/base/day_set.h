/* A set of days, by date_number(). It has a bit for every day up to the year 9999, which costs
 * nothing until it is written to. */
#pragma once

#include "hilo/base/span.h"

/* It starts out as `DaySet set = {0}`. */
typedef struct {
    uint8_t *bits;
    Span extent; /* from the first day in it to the last; all zero while it is empty */
} DaySet;

/* Each is false if there was no memory. After the first has succeeded, the second cannot fail. */
bool day_set_reserve(DaySet *set);
bool day_set_add(DaySet *set, int32_t day);

bool day_set_has(const DaySet *set, int32_t day);
void day_set_clear(DaySet *set);
