/* The ladder: boards that grow as the player wins, from FEWEST_TOLLS numbers to MOST_TOLLS. */
#pragma once

#include "hilo/engine/record.h"

/* It starts out as `Ladder ladder = {0}`. */
typedef struct {
    int32_t rung; /* counted from 0 */
    int32_t best; /* the largest board that was solved with no hint, or 0 */
} Ladder;

/* Of the next board. */
int32_t ladder_size(Ladder ladder);

bool ladder_is_climbed(Ladder ladder);
Ladder ladder_after(Ladder ladder, const Record *record);
