/* Sorts a guess into its kind, and looks up the short and the long way to tell of it. */
#include "hilo/words/about_review.h"

#include "hilo/engine/balance.h"
#include "hilo/words/about_tolls.h"

typedef struct {
    const Review *review;
    int32_t index;
    Move move;
    const Advice *advice;
    const Verdict *verdict;
} Turn;

static void say_praise(Text *text, Turn turn, Detail detail)
{
    const Position position = turn.advice->position;
    if (detail == IN_FULL) {
        const Phrase numbers = phrase_count(position_size(position), "number", "numbers");
        text_add(text,
                 position_fit(position, turn.move.guess) == FITS_NOT
                     ? "It was ruled out, but split the %s as well as %s."
                     : "Out of %s, perfect was %s.",
                 numbers.s, phrase_perfect_guesses(turn.advice).s);
    } else if (position_fit(position, turn.move.guess) == FITS_NOT) {
        text_add(text, "Though ruled out, it split the rest as well as any.");
    } else {
        text_add(text, balance_of_guess(position, turn.move.guess) == 1
                           ? "It was the middle of what was left."
                           : "It was off the middle, but no guess was better.");
    }
}

/* Once a sure win is gone, almost any guess loses nothing more. That earns no praise. */
static void say_no_worse(Text *text, Turn turn, Detail detail)
{
    text_add(text, "A sure win was gone, and only luck could help.");
    if (detail == IN_FULL)
        text_add(text, " Out of %s, none did better than %s.",
                 phrase_count(position_size(turn.advice->position), "number", "numbers").s,
                 phrase_perfect_guesses(turn.advice).s);
}

static int32_t larger_side(Turn turn, int32_t guess)
{
    const Split split = weight_split(turn.advice->position, guess);
    return larger(split.below, split.above);
}

/* Its only figures are the totals beside the review's two bars, and the tries. */
static void say_what_the_bars_show(Text *text, Turn turn)
{
    const int32_t better = advice_example(turn.advice);
    const int32_t yours = larger_side(turn, turn.move.guess);
    const int32_t its = larger_side(turn, better);
    const int32_t room = round_room_after(turn.review->round, turn.index);
    if (position_size(turn.advice->position) == 1)
        text_add(text, "Only %d was left.", better);
    else if (turn.verdict->gave_up_certain_win && room > 0)
        text_add(text, "It risked leaving %d numbers. The %s to go can be sure of only %d.", yours,
                 phrase_guesses(turn.advice->tries_left - 1).s, room);
    else if (its >= yours || !advice_is_perfect(turn.advice, weight_middle(turn.advice->position)))
        text_add(text, "This once, %d was safer than an even split.", better);
    else if (turn.advice->position.lie_allowed)
        text_add(text, "Aim for the middle of the bar, on which shaded numbers count less.");
    else
        text_add(text, "It risked leaving %d numbers. The middle leaves %d at most.", yours, its);
}

static void say_worst_case(Text *text, Turn turn, int32_t guess)
{
    const Position before = turn.advice->position;
    const WorstCase worst = coach_worst_case(&turn.review->coach, before, guess);
    if (worst.left == 0) {
        text_add(text, "%d was the only number left.", guess);
        return;
    }
    text_add(text, "After %d, the worse answer, \"%s\", leaves %s", guess,
             answer_words(worst.answer), phrase_count(worst.left, "number", "numbers").s);
    /* A better guess often leaves more numbers, but fewer solid ones. */
    if (before.lie_allowed && span_size(before.middle) > 0)
        text_add(text, " (%d solid)", worst.solid);
    text_add(text, ", which %s %s.", worst.left == 1 ? "needs" : "need",
             phrase_guesses(worst.need).s);
}

static void say_mistake(Text *text, Turn turn, Detail detail)
{
    const Advice *advice = turn.advice;
    const int32_t secrets = position_size(advice->position);
    if (detail == IN_BRIEF) {
        say_what_the_bars_show(text, turn);
        return;
    }
    say_worst_case(text, turn, turn.move.guess);
    if (turn.review->round->rules.tries != TRIES_UNLIMITED)
        text_add(text, " You had %d more.", advice->tries_left - 1);
    text_add(text, "\n");
    say_worst_case(text, turn, advice_example(advice));
    text_add(text, " That is %s",
             review_had_lost_certainty(turn.review, turn.index) ? "the best there was" : "perfect");
    if (span_size(advice->perfect) > 1)
        text_add(text, ", as is any of %s", phrase_perfect_guesses(advice).s);
    text_add(text, ".");
    if (turn.verdict->wins_given_away > 0)
        text_add(text, "\nYour best chance fell from %s to %s.", phrase_best_chance(advice).s,
                 phrase_chance(advice_wins(advice) - turn.verdict->wins_given_away, secrets).s);
}

static void say_price(Text *text, Turn turn, Detail detail)
{
    const Board *board = turn.review->coach.board;
    const Span left = turn.advice->position.middle;
    (void)detail;
    text_add(text, "You had %s.", phrase_coins(turn.advice->tries_left).s);
    say_unfolded_sum(text, board, board_sum(board, left, turn.move.guess));
    if (turn.verdict->grade != GRADE_PERFECT) {
        text_add(text, "\nThe winning guess was %s.", phrase_perfect_guesses(turn.advice).s);
        say_sum(text, board_sum(board, left, turn.advice->best));
    }
}

typedef struct {
    const char *finding; /* after "Guess 3" */
    const char *grade;
    void (*explain)(Text *text, Turn turn, Detail detail);
} Kind;

static Kind kind_of(Turn turn)
{
    const bool is_perfect = turn.verdict->grade == GRADE_PERFECT;
    if (is_perfect && review_had_lost_certainty(turn.review, turn.index))
        return (Kind){"lost nothing more", "lost nothing more", say_no_worse};
    const char *slip = turn.review->round->rules.evasive ? "let the win go" : "let a sure win go";
    const char *finding = is_perfect                            ? "was perfect"
                          : turn.move.answer == ANSWER_HIT      ? "was lucky"
                          : turn.verdict->gave_up_certain_win   ? slip
                          : turn.verdict->grade == GRADE_WASTED ? "was already ruled out"
                                                                : "could be better";
    return (Kind){finding, grade_name(turn.verdict->grade),
                  turn.review->coach.board ? say_price
                  : is_perfect             ? say_praise
                                           : say_mistake};
}

static Turn turn_of(const Review *review, int32_t index)
{
    const Note *note = &review->notes[index];
    return (Turn){review, index, review->round->moves[index], &note->advice, &note->verdict};
}

Caption caption_of_guess(const Review *review, int32_t turn)
{
    const Kind kind = kind_of(turn_of(review, turn));
    Text reason = {0};
    kind.explain(&reason, turn_of(review, turn), IN_BRIEF);
    return (Caption){phrase("Guess %d %s.", turn + 1, kind.finding), phrase("%s", reason.s)};
}

void say_why(Text *text, const Review *review, int32_t turn)
{
    kind_of(turn_of(review, turn)).explain(text, turn_of(review, turn), IN_FULL);
}

Phrase phrase_cost(const Review *review, int32_t index)
{
    const Turn turn = turn_of(review, index);
    if (turn.verdict->grade == GRADE_PERFECT)
        return (Phrase){""};
    if (turn.verdict->gave_up_certain_win && turn.move.answer == ANSWER_HIT)
        return phrase("but lucky");
    /* Where the win itself is at stake, the average is beside the point. */
    if (turn.verdict->wins_given_away > 0)
        return phrase(
            "gave away %s chance",
            phrase_percent(turn.verdict->wins_given_away, position_size(turn.advice->position)).s);
    if (turn.verdict->gave_up_certain_win)
        return phrase("gave up a certain win");
    if (turn.verdict->cost > 0 && round_outcome(review->round) != ROUND_LOST &&
        review_began_certain(review))
        return phrase("cost %s guesses", phrase_fraction(turn.verdict->cost).s);
    return phrase("win %s certain", advice_win_is_certain(turn.advice) ? "still" : "not");
}

const char *grade_words(const Review *review, int32_t turn)
{
    return kind_of(turn_of(review, turn)).grade;
}

Phrase phrase_graded_guess(const Review *review, int32_t turn)
{
    const Move move = review->round->moves[turn];
    const Phrase cost = phrase_cost(review, turn);
    return phrase("Guess %d, %d (%s): %s%s%s.", turn + 1, move.guess, answer_words(move.answer),
                  grade_words(review, turn), cost.s[0] ? ", " : "", cost.s);
}
