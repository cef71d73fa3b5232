/* Has the coach look at each move as it is made, and adds up what it found. */
#include "hilo/engine/review.h"

#include <assert.h>

static void advise(Review *review, Position position)
{
    review->notes[review->round->count].advice =
        coach_advise(&review->coach, position, round_tries_left(review->round));
}

void review_start(Review *review, LieTable *table, const Round *round)
{
    review->round = round;
    review->coach = (Coach){table, &round->rules, round_board(round)};
    advise(review, position_start(&round->rules));
}

void review_follow(Review *review)
{
    const int32_t turn = review->round->count - 1;
    const Move move = review->round->moves[turn];
    Note *note = &review->notes[turn];
    note->verdict = coach_grade(&review->coach, &note->advice, move.guess);
    note->last_slip = note->verdict.gave_up_certain_win ? turn
                      : turn > 0                        ? note[-1].last_slip
                                                        : NO_TURN;
    if (round_outcome(review->round) == ROUND_OPEN)
        advise(review, position_after(note->advice.position, move));
}

const Advice *review_advice(const Review *review)
{
    assert(review->round->count < MAX_GUESSES);
    return &review->notes[review->round->count].advice;
}

bool review_began_certain(const Review *review)
{
    return advice_win_is_certain(&review->notes[0].advice);
}

ReviewTotals review_totals(const Review *review)
{
    ReviewTotals totals = {0};
    for (int32_t i = 0; i < review->round->count; i++) {
        const Verdict *verdict = &review->notes[i].verdict;
        totals.perfect += verdict->grade == GRADE_PERFECT;
        totals.cost += verdict->cost;
    }
    return totals;
}

bool review_is_flawless(const Review *review)
{
    return review->round->count > 0 && review_totals(review).perfect == review->round->count;
}

int32_t review_last_slip(const Review *review)
{
    return review->round->count > 0 ? review->notes[review->round->count - 1].last_slip : NO_TURN;
}

bool review_was_past_saving(const Review *review, int32_t turn)
{
    return review->round->rules.evasive && !advice_win_is_certain(&review->notes[turn].advice);
}

int32_t review_length(const Review *review)
{
    int32_t length = review->round->count;
    while (length > 0 && review_was_past_saving(review, length - 1))
        length--;
    return length;
}

bool review_had_lost_certainty(const Review *review, int32_t turn)
{
    return review_began_certain(review) && !advice_win_is_certain(&review->notes[turn].advice);
}

/* A share of the chance to win outweighs any cost to the average, which is at most one guess. */
static double harm_of(const Note *note)
{
    const Verdict *verdict = &note->verdict;
    if (verdict->wins_given_away > 0)
        return 2 + (double)verdict->wins_given_away / position_size(note->advice.position);
    return verdict->grade == GRADE_PERFECT ? -1 : verdict->cost;
}

int32_t review_key_turn(const Review *review)
{
    if (review_last_slip(review) != NO_TURN)
        return review_last_slip(review);
    int32_t worst = 0;
    for (int32_t turn = 1; turn < review->round->count; turn++) {
        if (harm_of(&review->notes[turn]) > harm_of(&review->notes[worst]))
            worst = turn;
    }
    return worst;
}
