/* Checks an attempt against the host that it names. */
#include "hilo/engine/attempt.h"

#include "hilo/engine/daily.h"

static bool answers_are_the_hosts(const Round *round, Draw draw)
{
    const Host host = host_start(&round->rules, draw);
    Position position = position_start(&round->rules);
    for (int32_t turn = 0; turn < round->count; turn++) {
        const Move move = round->moves[turn];
        const bool is_last = turn + 1 == round->count && !round->given_up;
        if (!span_holds(rules_range(&round->rules), move.guess) ||
            (move.answer == ANSWER_HIT && !is_last))
            return false;
        position = position_after(position, move);
        if (round->rules.evasive ? position_size(position) == 0
                                 : move.answer != host_planned_answer(&host, turn, move.guess))
            return false;
    }
    return true;
}

bool attempt_is_sound(const Attempt *attempt)
{
    const Round *round = &attempt->round;
    if (!date_is_set(attempt->daily))
        return rules_check(&round->rules, &(Text){0}) &&
               answers_are_the_hosts(round, (Draw){attempt->rng, LIE_USUALLY_EARLY});
    const Level daily = daily_level();
    const Draw draw = daily_draw(attempt->daily);
    return rules_equal(&round->rules, &daily.rules) && attempt->rng.state == draw.rng.state &&
           answers_are_the_hosts(round, draw);
}
