/* A round that may be played only once, as it is put aside until later. */
#pragma once

#include "hilo/engine/game.h"
#include "hilo/engine/host.h"

typedef struct {
    int32_t taken;
    bool is_shown; /* the last one still holds */
} Hints;

typedef struct {
    char level[MAX_NAME_BYTES + 1];
    RoundId id;
    bool on_the_day;
    Rng rng; /* that the host was drawn from */
    Hints hints;
    Round round;
} Attempt;

/* Whether such a round could have been played. A file may hold anything. */
bool attempt_is_sound(const Attempt *attempt);
