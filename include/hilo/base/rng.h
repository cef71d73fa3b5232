/* Random numbers that are the same on every machine. What a seed gives is a promise to players:
 * tests/engine/test_host.c pins it. */
#pragma once

#include "hilo/base/span.h"

typedef struct {
    uint64_t state;
} Rng;

uint64_t rng_seed_from_text(const char *text);

/* Each round has a stream of its own, so how one is played never changes the next. */
Rng rng_for_round(uint64_t seed, uint64_t round_number);

uint64_t rng_next(Rng *rng);

/* Every number of the span is equally likely. */
int32_t rng_draw(Rng *rng, Span span);
