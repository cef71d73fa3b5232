/* Answers guesses: truthfully, with one planned lie, or as unhelpfully as honesty allows. */
#include "hilo/engine/host.h"

Host host_start(const Rules *rules, int32_t par, Rng rng)
{
    Host host = {.rng = rng};
    if (rules->evasive)
        return host;
    /* The secret is drawn first, so a seed gives the same one with a lie as without. */
    host.secret = rng_draw(&host.rng, rules_range(rules));
    if (rules->lies > 0)
        host.lie_turn = rng_draw(&host.rng, (Span){1, par});
    return host;
}

static int32_t draw_possible(Rng *rng, Position position)
{
    return position_number_at(position, rng_draw(rng, (Span){0, position_size(position) - 1}));
}

Host host_take_over(const Round *round, int32_t par, Rng rng)
{
    Host host = {.rng = rng};
    host.secret = draw_possible(&host.rng, round_position(round));
    const bool lie_is_unspent =
        round->rules.lies > 0 && round_find_lie(round, host.secret) == NO_LIE;
    if (lie_is_unspent && round->count < par)
        host.lie_turn = rng_draw(&host.rng, (Span){round->count + 1, par});
    return host;
}

static Answer dodge(Rng *rng, Position position, int32_t guess)
{
    const Position if_low = position_after(position, (Move){guess, ANSWER_LOW});
    const Position if_high = position_after(position, (Move){guess, ANSWER_HIGH});
    if (position_size(if_low) == 0 && position_size(if_high) == 0)
        return ANSWER_HIT;

    int32_t low_is_harder = position_need(if_low) - position_need(if_high);
    if (low_is_harder == 0)
        low_is_harder = position_size(if_low) - position_size(if_high);
    if (low_is_harder == 0)
        low_is_harder = rng_draw(rng, (Span){0, 1});
    return low_is_harder > 0 ? ANSWER_LOW : ANSWER_HIGH;
}

Answer host_answer(Host *host, const Round *round, int32_t guess)
{
    if (round->rules.evasive)
        return dodge(&host->rng, round_position(round), guess);

    const Answer truth = true_answer(guess, host->secret);
    if (truth == ANSWER_HIT || round->count + 1 != host->lie_turn)
        return truth;
    return truth == ANSWER_LOW ? ANSWER_HIGH : ANSWER_LOW;
}

void host_settle(Host *host, const Round *round)
{
    if (round->rules.evasive)
        host->secret = draw_possible(&host->rng, round_position(round));
}
