/* Answers guesses: truthfully, with one planned lie, or as unhelpfully as honesty allows. */
#include "hilo/engine/host.h"

/* The earliest of four draws, since most rounds are won long before par, and a late lie would go
 * untold. Any turn stays possible, so that the bar and the coach stay honest. */
static int32_t draw_early(Rng *rng, Span turns)
{
    int32_t turn = turns.last;
    for (int32_t i = 0; i < 4; i++)
        turn = smaller(turn, rng_draw(rng, turns));
    return turn;
}

Host host_start(const Rules *rules, Rng rng)
{
    Host host = {.rng = rng};
    if (rules->evasive)
        return host;
    /* The secret is drawn first, so a seed gives the same one with a lie as without. */
    host.secret = rng_draw(&host.rng, rules_range(rules));
    if (rules->lies > 0)
        host.lie_turn = draw_early(&host.rng, (Span){1, rules_par(rules)});
    return host;
}

static int32_t draw_possible(Rng *rng, Position position)
{
    return position_number_at(position, rng_draw(rng, (Span){0, position_size(position) - 1}));
}

Host host_take_over(const Round *round, Rng rng)
{
    const int32_t par = rules_par(&round->rules);
    Host host = {.rng = rng};
    host.secret = draw_possible(&host.rng, round_position(round));
    if (round->rules.lies > 0 && round->count < par)
        host.lie_turn = draw_early(&host.rng, (Span){round->count + 1, par});
    return host;
}

static Answer dodge(Rng *rng, const Review *review, int32_t guess)
{
    const WorstCase worst =
        coach_worst_case(&review->coach, review_advice(review)->position, guess);
    if (worst.left == 0)
        return ANSWER_HIT;
    return worst.is_a_tie && rng_draw(rng, (Span){0, 1}) == 0 ? ANSWER_HIGH : worst.answer;
}

Answer host_answer(Host *host, const Review *review, int32_t guess)
{
    const Round *round = review->round;
    if (round->rules.evasive)
        return dodge(&host->rng, review, guess);
    const Answer truth = true_answer(guess, host->secret);
    /* A round that was taken up part way may have had its lie already. */
    if (truth == ANSWER_HIT || round->count + 1 != host->lie_turn ||
        round_find_lie(round, host->secret) != NO_LIE)
        return truth;
    return truth == ANSWER_LOW ? ANSWER_HIGH : ANSWER_LOW;
}

void host_settle(Host *host, const Round *round)
{
    if (round->rules.evasive)
        host->secret = draw_possible(&host->rng, round_position(round));
}
