/* Says what the review's two bars show. Its only figures are the totals beside them, and the room.
 */
#include "hilo/words/about_review.h"

#include "hilo/engine/balance.h"
#include "hilo/words/about_tolls.h"

static int32_t larger_side(Position position, int32_t guess)
{
    const Split split = weight_split(position, guess);
    return larger(split.below, split.above);
}

static Phrase reason_for_mistake(const Review *review, int32_t turn)
{
    const Advice *advice = &review->notes[turn].advice;
    const int32_t better = advice_example(advice);
    const int32_t yours = larger_side(advice->position, review->round->moves[turn].guess);
    const int32_t its = larger_side(advice->position, better);
    const int32_t room = round_room_after(review->round, turn);
    if (position_size(advice->position) == 1)
        return phrase("Only %d was left.", better);
    if (review->notes[turn].verdict.gave_up_certain_win && room > 0)
        return phrase("With %s to go there is room for %d, and you risked %d.",
                      phrase_guesses(advice->tries_left - 1).s, room, yours);
    if (its >= yours)
        return phrase("This once, %d was safer than an even split.", better);
    if (advice->position.lie_allowed)
        return phrase("Aim for the middle of the whole bar.");
    return phrase("It risked leaving %d numbers, and the middle only %d.", yours, its);
}

static Phrase reason_for_praise(const Review *review, int32_t turn)
{
    if (review->round->count > 1 && review_totals(review).perfect == review->round->count)
        return phrase("So was every other guess.");
    const Position position = review->notes[turn].advice.position;
    if (position_fit(position, review->round->moves[turn].guess) == FITS_NOT)
        return phrase("Though ruled out, it split the rest as well as any.");
    if (balance_of_guess(position, review->round->moves[turn].guess) == 1)
        return phrase("It was the middle of what was left.");
    return phrase("It was off the middle, but no guess was better.");
}

static Caption caption_of_toll(const Review *review, int32_t turn)
{
    Text sum = {0};
    say_what_it_cost(&sum, review, turn);
    const bool was_perfect = review->notes[turn].verdict.grade == GRADE_PERFECT;
    return (Caption){
        phrase("Guess %d %s.", turn + 1, was_perfect ? "was perfect" : "let the win go"),
        phrase("%s", sum.s)};
}

Caption caption_of_guess(const Review *review, int32_t turn)
{
    const Note *note = &review->notes[turn];
    const int32_t number = turn + 1;
    if (review_was_past_saving(review, turn))
        return (Caption){phrase("Guess %d came too late to win.", number),
                         phrase("The one to try again is guess %d.", review_last_slip(review) + 1)};
    if (review->round->rules.has_tolls)
        return caption_of_toll(review, turn);
    if (note->verdict.grade == GRADE_PERFECT && review_had_lost_certainty(review, turn))
        return (Caption){phrase("Guess %d lost nothing more.", number),
                         phrase("A sure win was gone, and only luck could help.")};
    if (note->verdict.grade == GRADE_PERFECT)
        return (Caption){phrase("Guess %d was perfect.", number), reason_for_praise(review, turn)};

    if (review->round->moves[turn].answer == ANSWER_HIT)
        return (Caption){phrase("Guess %d was lucky.", number), reason_for_mistake(review, turn)};

    const char *finding =
        note->verdict.grade == GRADE_WASTED ? "was already ruled out" : "could be better";
    return (Caption){phrase("Guess %d %s.", number,
                            note->verdict.gave_up_certain_win ? "let a sure win go" : finding),
                     reason_for_mistake(review, turn)};
}
