/* The SplitMix64 generator of Steele, Lea and Flood, seeded from text by the FNV-1a hash. */
#include "hilo/base/rng.h"

#include <assert.h>

static uint64_t scramble(uint64_t bits)
{
    bits = (bits ^ bits >> 30U) * UINT64_C(0xBF58476D1CE4E5B9);
    bits = (bits ^ bits >> 27U) * UINT64_C(0x94D049BB133111EB);
    return bits ^ bits >> 31U;
}

uint64_t rng_seed_from_text(const char *text)
{
    uint64_t hash = UINT64_C(0xCBF29CE484222325);
    for (; *text; text++)
        hash = (hash ^ (uint8_t)*text) * UINT64_C(0x100000001B3);
    return hash;
}

Rng rng_for_round(uint64_t seed, uint64_t round_number)
{
    return (Rng){scramble(scramble(seed) + round_number)};
}

uint64_t rng_next(Rng *rng)
{
    rng->state += UINT64_C(0x9E3779B97F4A7C15);
    return scramble(rng->state);
}

int32_t rng_draw(Rng *rng, Span span)
{
    assert(span_size(span) > 0);
    const uint64_t size = (uint64_t)(span.last - span.first) + 1;
    /* Draws past the last whole multiple of the size would favour the low numbers. */
    const uint64_t fair_draws = UINT64_MAX - UINT64_MAX % size;
    uint64_t draw = rng_next(rng);
    while (draw >= fair_draws)
        draw = rng_next(rng);
    return span.first + (int32_t)(draw % size);
}
