/* Tells a player how the round went, and never scolds. */
#include "hilo/words/about_review.h"

#include "hilo/engine/balance.h"
#include "hilo/engine/halving.h"
#include "hilo/words/phrases.h"

Phrase phrase_best_chance(const Advice *advice)
{
    return phrase_chance(advice_wins(advice), position_size(advice->position));
}

Phrase phrase_perfect_guesses(const Advice *advice)
{
    if (advice->gaps == 0)
        return phrase_numbers(position_within(advice->position, advice->perfect));
    Phrase list = phrase("%d", advice->perfect.first);
    for (int32_t guess = advice->perfect.first + 1; guess < advice->perfect.last; guess++) {
        if (advice_is_perfect(advice, guess))
            list = phrase("%s, %d", list.s, guess);
    }
    return phrase("%s or %d", list.s, advice->perfect.last);
}

static void say_balance(Text *text, const Round *round)
{
    if (!round->given_up && rules_have_balance(&round->rules))
        text_add(text, "\nBalance %s: how near the middle your guesses were.",
                 phrase_balance(balance_of_round(&round->rules, round->moves, round->count)).s);
}

void say_the_lie(Text *text, const Round *round, const int32_t *number)
{
    if (!number)
        return;
    const int32_t lie = round_find_lie(round, *number);
    if (lie != NO_LIE)
        text_add(text, "\nAnswer %d (%d %s) was the lie.", lie + 1, round->moves[lie].guess,
                 answer_words(round->moves[lie].answer));
    else if (round->rules.lies > 0)
        text_add(text, "\nThere was no lie.");
}

static void say_why_it_stopped(Text *text, const Review *review, int32_t slip)
{
    if (review->round->given_up && advice_win_is_certain(review_advice(review)))
        text_add(text, "You stopped while a win was still certain.");
    else if (slip > 0)
        text_add(text, "A win was certain until guess %d.", slip);
    else if (review->round->given_up)
        text_add(text, "You stopped before the end.");
    else
        text_add(text, "You lost, but no play was sure to win.");
}

void say_verdict(Text *text, const Review *review)
{
    const Round *round = review->round;
    const int32_t slip = review_last_slip(review) + 1;
    if (round_outcome(round) == ROUND_OPEN && review_was_past_saving(review, round->count))
        text_add(text,
                 "The round is not over, but it cannot be won. A win was certain until guess %d.",
                 slip);
    else if (round_outcome(round) == ROUND_OPEN)
        text_add(text, "The round is not over: %s next guess is %s.",
                 review_had_lost_certainty(review, round->count) ? "the best" : "a perfect",
                 phrase_perfect_guesses(review_advice(review)).s);
    else if (round_outcome(round) == ROUND_LOST)
        say_why_it_stopped(text, review, slip);
    else if (slip == round->count)
        text_add(text, "You won, and guess %d was lucky.", slip);
    else if (slip > 0)
        text_add(text, "Guess %d put the win at risk. You won all the same.", slip);
    else if (review_is_flawless(review))
        text_add(text, "You won, and every guess was perfect.");
    else if (review_began_certain(review))
        text_add(text, "You won, and the win was never in doubt.");
    else
        text_add(text, "You won, though no play was sure to.");
}

static Phrase phrase_hundredths(int32_t hundredths)
{
    return phrase("%d.%02d", hundredths / 100, hundredths % 100);
}

/* A half goes up on every machine, though its double may be a hair short of it. */
static int32_t in_hundredths(double figure)
{
    return (int32_t)(100 * figure + 0.5 + 1e-10);
}

/* Luck is what remains after the rounding, so that the figures add up as they are printed. */
static void say_the_sum(Text *text, const Review *review)
{
    const ReviewTotals totals = review_totals(review);
    const double average = halving_average(position_size(review->notes[0].advice.position));
    const int32_t shown_average = in_hundredths(average);
    const int32_t cost = in_hundredths(totals.cost);
    const int32_t luck = shown_average + cost - 100 * review->round->count;

    text_add(text, "\nPerfect play averages %s guesses.\nYour choices added ",
             phrase_hundredths(shown_average).s);
    if (cost > 0)
        text_add(text, "%s to that.", phrase_hundredths(cost).s);
    else
        text_add(text, "%s to that.", totals.cost > 0 ? "under 0.01" : "nothing");
    if (luck != 0)
        text_add(text, luck > 0 ? "\nGood luck saved you %s" : "\nBad luck added %s",
                 phrase_hundredths(luck > 0 ? luck : -luck).s);
    else
        text_add(text, "\nLuck made no difference");
    text_add(text, ", so you took %d.", review->round->count);
}

static void say_skill_and_luck(Text *text, const Review *review)
{
    const Round *round = review->round;
    const bool has_odds = rules_have_odds(&round->rules);
    if (review_began_certain(review)) {
        if (has_odds && round_outcome(round) == ROUND_WON)
            say_the_sum(text, review);
    } else if (has_odds) {
        text_add(text, "\nEven perfect play wins only %s.",
                 phrase_best_chance(&review->notes[0].advice).s);
        if (round_outcome(round) != ROUND_OPEN && !round->given_up && review_is_flawless(review))
            text_add(text, " You kept every bit of that chance.");
    } else {
        text_add(text, "\nAgainst a lie, perfect means only safest in the worst case.");
    }
}

void say_summary(Text *text, const Review *review, const int32_t *number)
{
    say_verdict(text, review);
    say_balance(text, review->round);
    say_the_lie(text, review->round, number);
    say_skill_and_luck(text, review);
}

void say_outlook(Text *text, const Rules *rules, int32_t par)
{
    const int32_t secrets = span_size(rules_range(rules));
    const int32_t tries = rules_most_guesses(rules);
    text_add(text, "A sure win takes %s. ", phrase_of_tries(rules, par).s);
    if (tries >= par)
        text_add(text, "Perfect play always wins.");
    else if (rules_have_odds(rules))
        text_add(text, "Perfect play wins %s.",
                 phrase_chance(halving_wins(secrets, tries), secrets).s);
    else
        text_add(text, "Even perfect play can lose.");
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
