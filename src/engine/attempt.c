/* Checks an attempt against the host that it names, and draws the hosts of a class. */
#include "hilo/engine/attempt.h"

static bool answers_are_the_hosts(const Round *round, Rng rng)
{
    const Host host = host_start(&round->rules, rng);
    Position position = position_start(&round->rules);
    for (int32_t turn = 0; turn < round->count; turn++) {
        const Move move = round->moves[turn];
        const bool is_last = turn + 1 == round->count && !round->given_up;
        if (!span_holds(rules_range(&round->rules), move.guess) ||
            check_toll(&round->rules, round->moves, turn, move.guess) != GUESS_COUNTS ||
            (move.answer == ANSWER_HIT && !is_last))
            return false;
        position = position_after(position, move);
        if (round->rules.evasive ? position_size(position) == 0
                                 : position_fit(position, host.secret) == FITS_NOT)
            return false;
    }
    return true;
}

static bool fits_its_host(const Attempt *attempt)
{
    const Round *round = &attempt->round;
    if (!date_is_set(attempt->daily))
        return rules_check(&round->rules, &(Text){0}) && answers_are_the_hosts(round, attempt->rng);
    return attempt->ordinal == 0 && rules_equal(&round->rules, &daily_rules) &&
           attempt->rng.state == daily_draw(attempt->daily).state &&
           answers_are_the_hosts(round, attempt->rng);
}

bool attempt_is_sound(const Attempt *attempt)
{
    const Round *round = &attempt->round;
    /* This comes first: only sound rules and moves have an outcome. */
    if (!fits_its_host(attempt) || attempt->hints > round->count + 1)
        return false;
    return !attempt->hint_is_shown || (attempt->hints > 0 && round_outcome(round) == ROUND_OPEN);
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
