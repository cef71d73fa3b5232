/* Some pupils' rounds, guess by guess, with those of the same puzzle together. */
#pragma once

#include <stdio.h>

#include "race.h"

typedef struct {
    const Entrant *entrants[MAX_PUPILS];
    int32_t count;
    int32_t width; /* of the window; 0 asks for sentences */
    bool has_unicode;
} Comparison;

void funnels_write(FILE *out, const Comparison *comparison);
