/* Sets a guess beside a perfect one, by what the worse answer to each would leave. */
#include "hilo/words/about_guess.h"

#include "hilo/engine/balance.h"
#include "hilo/words/about_review.h"
#include "hilo/words/phrases.h"

static void say_worst_case(Text *text, const Review *review, int32_t turn, int32_t guess,
                           WhyLength length)
{
    const WorstCase worst =
        coach_worst_case(review->table, review->notes[turn].advice.position, guess);
    if (worst.left == 0) {
        text_add(text, "%d was the only number left.", guess);
        return;
    }
    const Phrase answer = phrase("\"%s\"", answer_words(worst.answer));
    text_add(text, "After %d, %s ", guess,
             length == WHY_IN_FULL ? phrase("the worse answer, %s,", answer.s).s : answer.s);
    text_add(text, "leaves %s%s, which %s %s.", phrase_count(worst.left, "number", "numbers").s,
             review->round.rules.lies > 0 ? phrase(" (%d solid)", worst.solid).s : "",
             worst.left == 1 ? "needs" : "need", phrase_guesses(worst.need).s);
}

static void say_odds(Text *text, const Note *note)
{
    const int32_t secrets = position_size(note->advice.position);
    const Phrase chance =
        phrase_chance(advice_wins(&note->advice) - note->verdict.wins_given_away, secrets);
    if (note->verdict.gave_up_certain_win)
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
    const bool is_proven = is_perfect && span_size(rules_range(&review->round.rules)) == 100;
    text_add(text, "\n%s " RULE_OF_THREE ".", is_proven ? "Count" : "A rule of thumb: count");
}

static void say_how_it_counts(Text *text, const Advice *advice)
{
    const Position position = advice->position;
    const int32_t middle = weight_middle(position);
    const int32_t solid = span_size(position.middle);
    const bool is_perfect = span_holds(advice->perfect, middle);
    text_add(text, " Here %d solid and %d shaded count as %d, and the middle is %d", solid,
             position_size(position) - solid, weight_of(position), middle);
    text_add(text, ", with %d below it and %d above%s.",
             weight_of(position_below(position, middle)),
             weight_of(position_above(position, middle)),
             is_perfect ? "" : ", though this once it is not perfect");
}

/* Where the rule of three finds a perfect guess, that is the one to show. */
static int32_t example_of(const Advice *advice)
{
    const int32_t middle =
        advice->position.lie_allowed ? weight_middle(advice->position) : advice->best;
    return span_holds(advice->perfect, middle) ? middle : advice->best;
}

void say_why(Text *text, const Review *review, int32_t turn, WhyLength length)
{
    const Rules *rules = &review->round.rules;
    const Note *note = &review->notes[turn];
    const Advice *advice = &note->advice;
    if (review_was_past_saving(review, turn)) {
        text_add(text, "By now no guess could win. The one to try again is guess %d.",
                 review_last_slip(review) + 1);
        return;
    }
    say_worst_case(text, review, turn, review->round.moves[turn].guess, length);
    const bool ends_it =
        note->verdict.grade == GRADE_PERFECT && position_size(advice->position) == 1;
    if (rules->tries != TRIES_UNLIMITED && !ends_it)
        text_add(text, " You had %d more.", advice->tries_left - 1);
    if (note->verdict.grade == GRADE_PERFECT) {
        if (!ends_it)
            text_add(text, "\nThat was perfect%s%s.",
                     span_size(advice->perfect) > 1 ? ", as is any of " : "",
                     span_size(advice->perfect) > 1 ? phrase_perfect_guesses(advice).s : "");
        return;
    }
    text_add(text, "\n");
    say_worst_case(text, review, turn, example_of(advice), length);
    if (span_size(advice->perfect) > 1 && length == WHY_IN_FULL)
        text_add(text, " That is perfect, as is any of %s.", phrase_perfect_guesses(advice).s);
    else if (position_size(advice->position) > 1 && (length == WHY_IN_FULL || rules->lies == 0))
        text_add(text, " That is perfect.");
    if (rules_have_odds(rules))
        say_odds(text, note);
    if (rules->lies > 0) {
        say_rule_of_three(text, review, turn);
        if (length == WHY_IN_FULL)
            say_how_it_counts(text, advice);
    }
}
