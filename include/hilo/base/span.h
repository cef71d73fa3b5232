/* A stretch of consecutive numbers, both ends included. It is empty if `last` is below `first`. */
#pragma once

#include <stdbool.h>

#include "hilo/base/bounds.h"

typedef struct {
    int32_t first, last;
} Span;

#define SPAN_EMPTY ((Span){1, 0})

static inline int32_t span_size(Span span)
{
    return larger(0, span.last - span.first + 1);
}

static inline bool span_holds(Span span, int32_t number)
{
    return number >= span.first && number <= span.last;
}

static inline Span span_overlap(Span a, Span b)
{
    return (Span){larger(a.first, b.first), smaller(a.last, b.last)};
}

static inline bool span_equal(Span a, Span b)
{
    return (a.first == b.first && a.last == b.last) || (span_size(a) == 0 && span_size(b) == 0);
}

/* Rounded down, for negative numbers too. */
static inline int32_t span_midpoint(Span span)
{
    return span.first + (span.last - span.first) / 2;
}
