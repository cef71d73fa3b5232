/* Checks an attempt against the host that it names, and draws the hosts of a class. */
#include "hilo/engine/attempt.h"

static bool fits_its_host(const Attempt *attempt)
{
    const Round *kept = &attempt->round;
    Round round;
    round_start(&round, &kept->rules, &kept->board);
    const Position left = round_replay(&round, kept->moves, kept->count);
    const bool fits =
        kept->rules.evasive
            ? position_size(left) > 0
            : position_fit(left, host_start(&kept->rules, attempt->rng).secret) != FITS_NOT;
    return fits && (!kept->given_up || round_outcome(&round) == ROUND_OPEN);
}

static bool fits_its_date(const Attempt *attempt)
{
    return !date_is_set(attempt->daily) ||
           (attempt->ordinal == 0 && rules_equal(&attempt->round.rules, &daily_rules) &&
            attempt->rng.state == daily_draw(attempt->daily).state);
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

bool round_id_equal(RoundId a, RoundId b)
{
    if (date_is_set(a.daily) || date_is_set(b.daily))
        return date_equal(a.daily, b.daily);
    return a.ordinal == b.ordinal && rules_equal(a.rules, b.rules) &&
           slice_matches(slice_of(a.level), b.level);
}

Rng class_draw(uint64_t seed, const char *level, const Rules *rules, int32_t ordinal)
{
    seed ^= rng_seed_from_text(level);
    /* A seed's rounds are a promise, and older than tolls. */
    for (int32_t rule = 0; rule < (rules->has_tolls ? RULE_COUNT : RULE_TOLLS); rule++)
        seed = rng_for_round(seed, rng_seed_from_text(rules_get(rules, (Rule)rule).s)).state;
    return rng_for_round(seed, (uint64_t)ordinal);
}
