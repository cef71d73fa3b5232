/* The one who answers: it holds the secret, and may lie once or dodge as the rules say. */
#pragma once

#include "hilo/base/rng.h"
#include "hilo/engine/review.h"

typedef struct {
    int32_t secret;   /* a host that dodges has none until host_settle() */
    int32_t lie_turn; /* counted from 1; 0 if it never plans a lie */
    Rng rng;
} Host;

Host host_start(const Rules *rules, Rng rng);

/* Takes over a round that has begun, with a number that fits its answers. */
Host host_take_over(const Round *round, Rng rng);

/* The answer to the next guess. */
Answer host_answer(Host *host, const Review *review, int32_t guess);

/* At the end of a round, makes a host that dodges own up to a number that fits what it said. */
void host_settle(Host *host, const Round *round);
