/* Checks an attempt against the host that it names. */
#include "hilo/engine/attempt.h"

static bool fits_its_host(const Attempt *attempt)
{
    const Round *kept = &attempt->round;
    Round round;
    round_start(&round, &kept->rules, &kept->board);
    if (!round_replay(&round, kept->moves, kept->count))
        return false;
    const bool fits = kept->rules.evasive
                          ? position_size(round_position(&round)) > 0
                          : round_allows(&round, host_start(&kept->rules, attempt->rng).secret);
    return fits && (!kept->given_up || round_outcome(&round) == ROUND_OPEN);
}

static bool fits_its_date(const Attempt *attempt)
{
    return !date_is_set(attempt->id.daily) ||
           (attempt->id.serial == 0 && attempt->rng.state == daily_draw(attempt->id.daily).state);
}

bool attempt_is_sound(const Attempt *attempt)
{
    const Round *round = &attempt->round;
    /* This comes first: only sound rules and moves have an outcome. */
    if (!rules_check(&round->rules, &(Text){0}) || !fits_its_date(attempt) ||
        !fits_its_host(attempt) || attempt->hints.taken > round->count + 1)
        return false;
    return !attempt->hints.is_shown ||
           (attempt->hints.taken > 0 && round_outcome(round) == ROUND_OPEN);
}
