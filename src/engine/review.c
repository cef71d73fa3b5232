/* Has the coach look at each move as it is made, and adds up what it found. */
#include "hilo/engine/review.h"

#include <assert.h>

static void advise(Review *review, Position position)
{
    const Round *round = &review->round;
    review->notes[round->count].advice =
        coach_advise(review->table, &round->rules, position, round_tries_left(round));
}

void review_start(Review *review, LieTable *table, const Rules *rules)
{
    review->table = table;
    round_start(&review->round, rules);
    advise(review, position_start(rules));
}

MoveCheck review_check_move(const Review *review, Move move)
{
    const Round *round = &review->round;
    if (round_outcome(round) != ROUND_OPEN)
        return MOVE_AFTER_THE_END;
    if (!span_holds(rules_range(&round->rules), move.guess))
        return MOVE_OUT_OF_RANGE;
    const GuessCheck toll = check_toll(&round->rules, round->moves, round->count, move.guess);
    if (toll != GUESS_COUNTS)
        return toll == GUESS_RULED_OUT ? MOVE_RULED_OUT : MOVE_TOO_DEAR;
    const Position after = position_after(review_advice(review)->position, move);
    return position_size(after) > 0 ? MOVE_FITS : MOVE_FITS_NO_NUMBER;
}

void review_add(Review *review, Move move)
{
    assert(review_check_move(review, move) == MOVE_FITS);
    Note *note = &review->notes[review->round.count];
    note->verdict = coach_grade(review->table, &review->round.rules, &note->advice, move);
    note->last_slip =
        note->verdict.gave_up_certain_win ? review->round.count : review_last_slip(review);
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

int32_t review_last_slip(const Review *review)
{
    return review->round.count > 0 ? review->notes[review->round.count - 1].last_slip : NO_TURN;
}

bool review_was_past_saving(const Review *review, int32_t turn)
{
    return review->round.rules.evasive && !advice_win_is_certain(&review->notes[turn].advice);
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
    for (int32_t turn = 1; turn < review->round.count; turn++) {
        if (harm_of(&review->notes[turn]) > harm_of(&review->notes[worst]))
            worst = turn;
    }
    return worst;
}
