/* Answers guesses: truthfully, with one planned lie, or as unhelpfully as honesty allows. */
#include "hilo/engine/host.h"

/* The minimum of four draws. Any turn stays possible, so that the bar and the coach stay honest. */
static int32_t draw_early(Rng *rng, Span turns)
{
    int32_t turn = turns.last;
    for (int32_t i = 0; i < 4; i++)
        turn = smaller(turn, rng_draw(rng, turns));
    return turn;
}

Host host_start(const Rules *rules, Draw draw)
{
    Host host = {.rng = draw.rng};
    if (rules->evasive)
        return host;
    /* The secret is drawn first, so a seed gives the same one with a lie as without. */
    host.secret = rng_draw(&host.rng, rules_range(rules));
    const Span turns = {1, rules_par(rules)};
    if (rules->lies > 0)
        host.lie_turn = draw.timing == LIE_USUALLY_EARLY ? draw_early(&host.rng, turns)
                                                         : rng_draw(&host.rng, turns);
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
    const bool lie_is_unspent =
        round->rules.lies > 0 && round_find_lie(round, host.secret) == NO_LIE;
    if (lie_is_unspent && round->count < par)
        host.lie_turn = draw_early(&host.rng, (Span){round->count + 1, par});
    return host;
}

static Answer dodge(Rng *rng, const Review *review, int32_t guess)
{
    const Rules *rules = &review->round.rules;
    const Position position = review_advice(review)->position;
    const Position if_low = position_after(position, (Move){guess, ANSWER_LOW});
    const Position if_high = position_after(position, (Move){guess, ANSWER_HIGH});
    if (position_size(if_low) == 0 && position_size(if_high) == 0)
        return ANSWER_HIT;

    int32_t low_is_harder =
        coach_need(review->table, rules, if_low) - coach_need(review->table, rules, if_high);
    if (low_is_harder == 0)
        low_is_harder = position_size(if_low) - position_size(if_high);
    if (low_is_harder == 0)
        low_is_harder = rng_draw(rng, (Span){0, 1});
    return low_is_harder > 0 ? ANSWER_LOW : ANSWER_HIGH;
}

Answer host_answer(Host *host, const Review *review, int32_t guess)
{
    const Round *round = &review->round;
    if (round->rules.evasive)
        return dodge(&host->rng, review, guess);
    return host_planned_answer(host, round->count, guess);
}

Answer host_planned_answer(const Host *host, int32_t turn, int32_t guess)
{
    const Answer truth = true_answer(guess, host->secret);
    if (truth == ANSWER_HIT || turn + 1 != host->lie_turn)
        return truth;
    return truth == ANSWER_LOW ? ANSWER_HIGH : ANSWER_LOW;
}

void host_settle(Host *host, const Round *round)
{
    if (round->rules.evasive)
        host->secret = draw_possible(&host->rng, round_position(round));
}
