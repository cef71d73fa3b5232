/* Sets a guess beside a perfect one, by what the worse answer to each would leave. */
#include "hilo/words/about_review.h"

#include "hilo/engine/balance.h"
#include "hilo/words/about_tolls.h"

static void say_worst_case(Text *text, const Review *review, int32_t turn, int32_t guess,
                           Detail detail)
{
    const WorstCase worst =
        coach_worst_case(&review->coach, review->notes[turn].advice.position, guess);
    if (worst.left == 0) {
        text_add(text, "%d was the only number left.", guess);
        return;
    }
    const Phrase answer = phrase("\"%s\"", answer_words(worst.answer));
    text_add(text, "After %d, %s ", guess,
             detail == IN_FULL ? phrase("the worse answer, %s,", answer.s).s : answer.s);
    text_add(text, "leaves %s", phrase_count(worst.left, "number", "numbers").s);
    /* A better guess often leaves more numbers, but fewer solid ones. */
    const Position before = review->notes[turn].advice.position;
    if (before.lie_allowed && span_size(before.middle) > 0)
        text_add(text, " (%d solid)", worst.solid);
    text_add(text, ", which %s %s.", worst.left == 1 ? "needs" : "need",
             phrase_guesses(worst.need).s);
}

static void say_odds(Text *text, const Note *note, Answer answer)
{
    const int32_t secrets = position_size(note->advice.position);
    const Phrase chance =
        phrase_chance(advice_wins(&note->advice) - note->verdict.wins_given_away, secrets);
    if (note->verdict.gave_up_certain_win && answer == ANSWER_HIT)
        text_add(text, "\nIt hit, but it had made a certain win a chance of %s.", chance.s);
    else if (note->verdict.gave_up_certain_win)
        text_add(text, "\nYour guess made a certain win a chance of %s.", chance.s);
    else if (note->verdict.wins_given_away > 0)
        text_add(text, "\nYour best chance fell from %s to %s.",
                 phrase_best_chance(&note->advice).s, chance.s);
    else
        text_add(text, "\nYour guess adds %s guesses to the average.",
                 phrase_fraction(note->verdict.cost).s);
}

void say_rule_of_three(Text *text, const Review *review, int32_t turn)
{
    const Advice *advice = &review->notes[turn].advice;
    const bool is_perfect = span_holds(advice->perfect, weight_middle(advice->position));
    const bool is_proven = is_perfect && span_size(rules_range(&review->round->rules)) == 100;
    text_add(text, "%s " RULE_OF_THREE ".", is_proven ? "Count" : "A rule of thumb: count");
}

void say_how_it_counts(Text *text, const Review *review, int32_t turn)
{
    const Advice *advice = &review->notes[turn].advice;
    const Position position = advice->position;
    const int32_t middle = weight_middle(position);
    const int32_t solid = span_size(position.middle);
    const bool is_perfect = span_holds(advice->perfect, middle);
    say_rule_of_three(text, review, turn);
    text_add(text, " Here %d solid and %d shaded count as %d, and the middle is %d", solid,
             position_size(position) - solid, weight_of(position), middle);
    const Split split = weight_split(position, middle);
    text_add(text, ", with %d below it and %d above%s.", split.below, split.above,
             is_perfect ? "" : ", though this once it is not the safest guess");
}

static void say_what_was_as_good(Text *text, const Review *review, int32_t turn)
{
    const Advice *advice = &review->notes[turn].advice;
    const int32_t guess = review->round->moves[turn].guess;
    const Phrase numbers = phrase_count(position_size(advice->position), "number", "numbers");
    const Phrase others = phrase_perfect_guesses(advice);
    if (position_fit(advice->position, guess) == FITS_NOT)
        text_add(text, "It was ruled out, but split the %s as well as %s.", numbers.s, others.s);
    else if (review_had_lost_certainty(review, turn))
        text_add(text, "A sure win was gone. Out of %s, none did better than %s.", numbers.s,
                 others.s);
    else
        text_add(text, "Out of %s, perfect was %s.", numbers.s, others.s);
}

void say_why(Text *text, const Review *review, int32_t turn, Detail detail)
{
    const Rules *rules = &review->round->rules;
    const Note *note = &review->notes[turn];
    const Advice *advice = &note->advice;
    if (review_was_past_saving(review, turn)) {
        text_add(text, "By now no guess could win. The one to try again is guess %d.",
                 review_last_slip(review) + 1);
        return;
    }
    if (rules->has_tolls) {
        say_what_it_cost(text, review, turn);
        if (note->verdict.grade != GRADE_PERFECT && detail == IN_FULL)
            say_what_won(text, review, turn);
        return;
    }
    if (note->verdict.grade == GRADE_PERFECT) {
        say_what_was_as_good(text, review, turn);
        return;
    }
    say_worst_case(text, review, turn, review->round->moves[turn].guess, detail);
    if (rules->tries != TRIES_UNLIMITED)
        text_add(text, " You had %d more.", advice->tries_left - 1);
    text_add(text, "\n");
    say_worst_case(text, review, turn, advice_example(advice), detail);
    const char *praise = review_had_lost_certainty(review, turn) ? "the best there was" : "perfect";
    if (span_size(advice->perfect) > 1 && detail == IN_FULL)
        text_add(text, " That is %s, as is any of %s.", praise, phrase_perfect_guesses(advice).s);
    else if (position_size(advice->position) > 1 && (detail == IN_FULL || rules->lies == 0))
        text_add(text, " That is %s.", praise);
    if (rules_have_odds(rules))
        say_odds(text, note, review->round->moves[turn].answer);
}

/* Once a sure win is gone, almost any guess loses nothing more. That earns no praise. */
static const char *grade_words(const Review *review, int32_t turn)
{
    const Grade grade = review->notes[turn].verdict.grade;
    if (review_was_past_saving(review, turn))
        return "too late";
    return grade == GRADE_PERFECT && review_had_lost_certainty(review, turn) ? "lost nothing more"
                                                                             : grade_name(grade);
}

Phrase phrase_graded_guess(const Review *review, int32_t turn)
{
    const Move move = review->round->moves[turn];
    const Phrase cost = phrase_cost(review, turn);
    return phrase("Guess %d, %d (%s): %s%s%s.", turn + 1, move.guess, answer_words(move.answer),
                  grade_words(review, turn), cost.s[0] ? ", " : "", cost.s);
}
