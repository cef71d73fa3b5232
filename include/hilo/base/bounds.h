/* The lesser and the greater of two numbers. */
#pragma once

#include <stdint.h>

static inline int32_t smaller(int32_t a, int32_t b)
{
    return a < b ? a : b;
}

static inline int32_t larger(int32_t a, int32_t b)
{
    return a > b ? a : b;
}

/* Where the bounds cross, `low` wins. */
static inline int32_t clamped(int32_t value, int32_t low, int32_t high)
{
    return larger(low, smaller(value, high));
}
