/* A round as it is put aside, to go on with later: its parameters and its moves. */
#pragma once

#include "hilo/base/date.h"
#include "hilo/base/rng.h"
#include "hilo/engine/level.h"
#include "hilo/engine/round.h"

typedef struct {
    char level[MAX_NAME_BYTES + 1];
    Date daily;
    bool on_the_day;
    Rng rng; /* that the host was drawn from */
    int32_t hints;
    bool hint_is_shown;
    Round round;
} Attempt;

/* Whether its host would have given those answers. A file may hold anything. */
bool attempt_is_sound(const Attempt *attempt);
