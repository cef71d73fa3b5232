/* Tells a player how the round went, and never scolds. */
#include "hilo/words/about_review.h"

#include "hilo/engine/halving.h"
#include "hilo/words/phrases.h"

/* Anything less would be printed as 0.00. */
static const double smallest_shown = 0.005;

static Phrase phrase_fraction(double guesses)
{
    return guesses < smallest_shown ? phrase("under 0.01") : phrase("%.2f", guesses);
}

Phrase phrase_best_chance(const Advice *advice)
{
    return phrase_chance(advice_wins(advice), position_size(advice->position));
}

Phrase phrase_perfect_guesses(const Advice *advice)
{
    return phrase_numbers(position_within(advice->position, advice->perfect));
}

Phrase phrase_cost(const Review *review, int32_t turn)
{
    const Advice *advice = &review->notes[turn].advice;
    const Verdict *verdict = &review->notes[turn].verdict;
    if (verdict->grade == GRADE_PERFECT)
        return (Phrase){""};

    if (!rules_have_odds(&review->round.rules)) {
        if (verdict->gave_up_certain_win)
            return phrase("gave up a certain win");
        if (advice_win_is_certain(advice))
            return phrase("win still certain");
        return phrase("%s", review->round.rules.evasive ? "already lost" : "win not certain");
    }
    /* Where the win itself is at stake, the average is beside the point. */
    if (verdict->wins_given_away > 0)
        return phrase("gave away %s chance",
                      phrase_percent(verdict->wins_given_away, position_size(advice->position)).s);
    if (round_outcome(&review->round) == ROUND_LOST || !review_began_certain(review))
        return phrase("win still certain");
    return phrase("cost %s guesses", phrase_fraction(verdict->cost).s);
}

void say_accuracy(Text *text, const Review *review)
{
    const int32_t perfect = review_totals(review).perfect;
    text_add(text, "Accuracy %s (%d of %d perfect).",
             phrase_percent(perfect, review->round.count).s, perfect, review->round.count);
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

/* Counted from 1; 0 if no guess did. */
static int32_t turn_that_gave_up_the_win(const Review *review)
{
    for (int32_t turn = 0; turn < review->round.count; turn++) {
        if (review->notes[turn].verdict.gave_up_certain_win)
            return turn + 1;
    }
    return 0;
}

static const char *praise(const Review *review)
{
    const bool mostly_perfect = 2 * review_totals(review).perfect >= review->round.count;
    return mostly_perfect ? "Well done"
                          : "You got there, and guesses nearer the middle will serve you better";
}

static void say_skill_and_luck(Text *text, const Review *review)
{
    const ReviewTotals totals = review_totals(review);
    text_add(text, "%s: perfect play averages %.2f guesses, ", praise(review),
             halving_average(position_size(review->notes[0].advice.position)));
    if (totals.cost > 0)
        text_add(text, "your choices added %s, ", phrase_fraction(totals.cost).s);
    else
        text_add(text, "your choices added nothing, ");

    if (totals.luck >= smallest_shown)
        text_add(text, "and luck gave back %.2f", totals.luck);
    else if (totals.luck <= -smallest_shown)
        text_add(text, "and bad luck added %.2f", -totals.luck);
    else
        text_add(text, "and luck made no difference");
    text_add(text, ", which makes %d.", review->round.count);
}

/* For rules under which even perfect play can lose. */
static void say_how_the_gamble_went(Text *text, const Review *review, bool flawless, bool won)
{
    if (rules_have_odds(&review->round.rules))
        text_add(text, "Even perfect play wins only %s, ",
                 phrase_best_chance(&review->notes[0].advice).s);
    else
        text_add(text, "Even perfect play cannot be sure of a win here, ");

    if (flawless)
        text_add(text, won ? "and you kept every bit of your chance, so you earned this one."
                           : "and you made no mistake, so do not blame yourself.");
    else
        text_add(text, won ? "so enjoy this one: some guesses were risky, and they paid off."
                           : "so do not worry, but perfect guesses give you the best chance.");
}

void say_summary(Text *text, const Review *review)
{
    const Round *round = &review->round;
    const bool won = round_outcome(round) == ROUND_WON;
    const bool flawless = review_totals(review).perfect == round->count;
    const int32_t slip = turn_that_gave_up_the_win(review);

    if (round_outcome(round) == ROUND_OPEN)
        text_add(text, "The round is not over: a perfect next guess is %s.",
                 phrase_perfect_guesses(review_advice(review)).s);
    else if (round->given_up && advice_win_is_certain(review_advice(review)))
        text_add(text, "You stopped while a win was still certain, so have another go.");
    else if (round->given_up && slip == 0)
        text_add(text,
                 "You stopped before the end, so there is no telling how it would have gone.");
    else if (!review_began_certain(review))
        say_how_the_gamble_went(text, review, flawless, won);
    else if (!won)
        text_add(text,
                 "A win was certain until guess %d, so look at that one, and have another go.",
                 slip);
    else if (rules_have_odds(&round->rules))
        say_skill_and_luck(text, review);
    else if (slip > 0)
        text_add(text, "%s: guess %d put the win at risk.", praise(review), slip);
    else if (flawless)
        text_add(text, "Well done: every guess was perfect, so nothing could have beaten you.");
    else
        text_add(text, "%s: some guesses were not perfect, but the win was never in doubt.",
                 praise(review));
}

void say_outlook(Text *text, const Level *level)
{
    const int32_t secrets = span_size(rules_range(&level->rules));
    const int32_t tries = rules_most_guesses(&level->rules);
    text_add(text, "Par %d. ", level->par);
    if (tries >= level->par)
        text_add(text, "Perfect play always wins.");
    else if (rules_have_odds(&level->rules))
        text_add(text, "Perfect play wins %s.",
                 phrase_chance(halving_wins(secrets, tries), secrets).s);
    else
        text_add(text, "Even perfect play can lose.");
}
