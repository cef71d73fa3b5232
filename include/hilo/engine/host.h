/* The one who answers: it holds the secret, and may lie once or dodge as the rules say. */
#pragma once

#include "hilo/base/rng.h"
#include "hilo/engine/round.h"

typedef struct {
    int32_t secret;   /* an evasive host has none until host_settle() */
    int32_t lie_turn; /* counted from 1; 0 if it never plans a lie */
    Rng rng;
} Host;

Host host_start(const Rules *rules, int32_t par, Rng rng);

/* Takes over a round that has begun, with a number that fits its answers. */
Host host_take_over(const Round *round, int32_t par, Rng rng);

/* The answer to the round's next guess. */
Answer host_answer(Host *host, const Round *round, int32_t guess);

/* At the end of a round, makes an evasive host own up to a number that fits what it said. */
void host_settle(Host *host, const Round *round);
