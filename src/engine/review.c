/* Has the coach look at each move as it is made, and adds up what it found. */
#include "hilo/engine/review.h"

static void advise(Review *review, Position position)
{
    const Round *round = &review->round;
    review->notes[round->count].advice =
        coach_advise(&round->rules, position, round_tries_left(round));
}

void review_start(Review *review, const Rules *rules)
{
    round_start(&review->round, rules);
    advise(review, position_start(rules));
}

void review_add(Review *review, Move move)
{
    Note *note = &review->notes[review->round.count];
    note->verdict = coach_grade(&review->round.rules, &note->advice, move);
    round_add(&review->round, move);
    if (round_outcome(&review->round) == ROUND_OPEN)
        advise(review, position_after(note->advice.position, move));
}

void review_add_conflicting(Review *review, Move move)
{
    round_add(&review->round, move);
}

void review_take_back(Review *review)
{
    review->round.count--; /* the advice for that turn is still there */
}

const Advice *review_advice(const Review *review)
{
    return &review->notes[review->round.count].advice;
}

bool review_began_certain(const Review *review)
{
    return advice_win_is_certain(&review->notes[0].advice);
}

ReviewTotals review_totals(const Review *review)
{
    ReviewTotals totals = {0};
    for (int32_t i = 0; i < review->round.count; i++) {
        const Verdict *verdict = &review->notes[i].verdict;
        totals.perfect += verdict->grade == GRADE_PERFECT;
        totals.cost += verdict->cost;
        totals.luck += verdict->luck;
    }
    return totals;
}
