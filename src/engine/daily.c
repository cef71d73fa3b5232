/* What a date gives is a promise to players, so nothing here may ever change. */
#include "hilo/engine/attempt.h"

const Rules daily_rules = {.min = 1, .max = 100, .tries = 12, .lies = 1};

Rng daily_draw(Date date)
{
    /* No --seed has a round 0, so none can give a preview of tomorrow. */
    return rng_for_round(rng_seed_from_text(date_format(date).s), 0);
}
