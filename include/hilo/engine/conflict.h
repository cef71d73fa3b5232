/* When a player answers and no number fits any more, finds the answers to blame. */
#pragma once

#include "hilo/engine/round.h"

/* Two on each side always suffice: one may be the lie, and the other then holds. */
enum { MAX_CONFLICTING = 4 };

typedef struct {
    int32_t count;
    int32_t turns[MAX_CONFLICTING]; /* indexes of moves, earliest first */
} Conflict;

/* Answers that no number fits, none of them needless. The round must have no number left. */
Conflict conflict_find(const Round *round);
