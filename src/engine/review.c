/* Has the coach look at each move as it is made, and adds up what it found. */
#include "hilo/engine/review.h"

#include <assert.h>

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

MoveCheck review_check_move(const Review *review, Move move)
{
    if (round_outcome(&review->round) != ROUND_OPEN)
        return MOVE_AFTER_THE_END;
    if (!span_holds(rules_range(&review->round.rules), move.guess))
        return MOVE_OUT_OF_RANGE;
    const Position after = position_after(review_advice(review)->position, move);
    return position_size(after) > 0 ? MOVE_FITS : MOVE_FITS_NO_NUMBER;
}

void review_add(Review *review, Move move)
{
    assert(review_check_move(review, move) == MOVE_FITS);
    Note *note = &review->notes[review->round.count];
    note->verdict = coach_grade(&review->round.rules, &note->advice, move);
    round_add(&review->round, move);
    if (round_outcome(&review->round) == ROUND_OPEN)
        advise(review, position_after(note->advice.position, move));
}

void review_take_back(Review *review)
{
    assert(review->round.count > 0);
    review->round.count--; /* the advice for that turn is still there */
}

const Advice *review_advice(const Review *review)
{
    assert(review->round.count < MAX_GUESSES);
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
