/* What a date gives is a promise to players, so nothing here may ever change. */
#include "hilo/engine/attempt.h"

const Rules daily_rules = {.min = 1, .max = 100, .tries = 12, .lies = 1};

Draw daily_draw(Date date)
{
    const Date first_with_an_early_lie = {2027, 1, 1};
    const bool is_early = date_number(date) >= date_number(first_with_an_early_lie);
    /* No --seed has a round 0, so none can give a preview of tomorrow. */
    return (Draw){rng_for_round(rng_seed_from_text(date_format(date).s), 0),
                  is_early ? LIE_USUALLY_EARLY : LIE_EVENLY_DRAWN};
}
