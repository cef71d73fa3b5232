/* Reads a board out, and writes a line of play as a sum that a player can check. */
#include "hilo/words/about_tolls.h"

#include "hilo/words/notices.h"

enum { LARGEST_WITH_THE_METHOD = 6 };

void say_tolls(Text *text, const char *heading, const Board *board, Span numbers)
{
    numbers = span_overlap(numbers, board_numbers(board));
    if (span_size(numbers) == 0)
        return;
    text_start_line(text);
    text_add(text, "%s", heading);
    for (int32_t number = numbers.first; number <= numbers.last; number++)
        text_add(text, "%d costs %d%s", number, board_toll(board, number),
                 number < numbers.last ? ", " : ".");
}

void say_goal(Text *text, const Board *board, Detail detail)
{
    text_add(text, "Get down to one number and guess it, with %s. ",
             phrase_coins(board_need(board, board_numbers(board))).s);
    if (detail == IN_FULL)
        text_add(text, "Each guess costs its toll. I pick no number, and give the answer that "
                       "costs you most. Type split and a number to hear the tolls on each side.");
    else
        text_add(text, "I pick the dearer side.");
    if (board->count > LARGEST_WITH_THE_METHOD)
        text_add(text, "%sThe help has the method.",
                 detail == IN_FULL ? " " : "\nEach guess costs its toll. ");
}

void say_method(Text *text, const Board *board)
{
    if (span_holds((Span){FEWEST_TOLLS, LARGEST_WITH_THE_METHOD}, board->count))
        text_add(text, "\n" TOLL_METHOD);
}

Phrase phrase_price(const Round *round, int32_t guess)
{
    const int32_t toll = round_price(round, guess);
    const int32_t coins = round_tries_left(round);
    if (toll > coins || position_size(round_position(round)) == 1)
        return phrase("costs %d, and you have %d", toll, coins);
    return phrase("costs %d; each side must then fit in %d", toll, coins - toll);
}

void say_why_the_board_was_lost(Text *text, const Play *play)
{
    const Position left = round_position(&play->round);
    const int32_t slip = review_last_slip(&play->review);
    text_start_line(text);
    if (slip != NO_TURN)
        text_add(text, "Guess %d let the win go. ", slip + 1);
    text_add(text, "At the end you had %s for %s%s, which %s %d.",
             phrase_coins(round_tries_left(&play->round)).s,
             position_size(left) == 1 ? "the number " : "the numbers ", phrase_numbers(left).s,
             position_size(left) == 1 ? "needs" : "need",
             board_need(&play->round.board, left.middle));
}

void say_progress(Text *text, const Play *play, Standing standing)
{
    const bool won = round_outcome(&play->round) == ROUND_WON;
    if (won && standing.wins_before > 0)
        text_add(text, " %s in a row.", phrase_count(standing.wins_before + 1, "win", "wins").s);
    else if (standing.wins_before > 1)
        text_add(text, " That ends a run of %s.",
                 phrase_count(standing.wins_before, "win", "wins").s);
    if (standing.next_board == 0)
        return;
    const char *reason = play->is_redrawn               ? "A retry is practice. "
                         : standing.is_largest_board    ? "Your best yet! "
                         : won && play->hints.taken > 0 ? "A hint keeps the size. "
                                                        : "";
    text_add(text, "\n%s" NOTICE_NEXT_BOARD, reason, standing.next_board);
}

Phrase phrase_board_option(const Board *board)
{
    return phrase("%s--tolls=%s", board->first != 1 ? phrase("--min=%d ", board->first).s : "",
                  board_format(board).s);
}

/* From this guess on, with the best guesses and the dearest answers. Of two answers that are as
 * dear, it keeps the one that was given. */
static void say_line_of_play(Text *text, const Coach *coach, const Advice *advice, Move move)
{
    const Board *board = coach->board;
    const WorstCase worst = coach_worst_case(coach, advice->position, move.guess);
    const int32_t toll = board_toll(board, move.guess);
    Phrase sum = phrase("%d", toll);
    move.answer = worst.is_a_tie && move.answer != ANSWER_HIT ? move.answer : worst.answer;
    text_add(text, "After %d I say \"%s\". At best you then pay for ", move.guess,
             answer_words(move.answer));
    const char *joint = "";
    for (Position left = position_after(advice->position, move); position_size(left) > 0;) {
        move.guess = board_best(board, left.middle);
        move.answer = coach_worst_case(coach, left, move.guess).answer;
        left = position_after(left, move);
        text_add(text, "%s%d", joint[0] && position_size(left) == 0 ? " and " : joint, move.guess);
        sum = phrase("%s + %d", sum.s, board_toll(board, move.guess));
        joint = ", ";
    }
    text_add(text, ".\n%s = %d coins, and you had %d.", sum.s, toll + worst.need,
             advice->tries_left);
}

void say_what_it_cost(Text *text, const Review *review, int32_t turn)
{
    const Board *board = &review->round->board;
    const Advice *advice = &review->notes[turn].advice;
    const Move move = review->round->moves[turn];
    const int32_t toll = board_toll(board, move.guess);
    if (review->notes[turn].verdict.grade != GRADE_PERFECT)
        say_line_of_play(text, &review->coach, advice, move);
    else if (position_size(advice->position) == 1)
        text_add(text, "Only %d was left. It cost %s, and you had %d.", move.guess,
                 phrase_coins(toll).s, advice->tries_left);
    else /* its line of play would give the next guess away */
        text_add(text, "It cost %d of your %s, and whatever I said, the rest needed at most %d.",
                 toll, phrase_coins(advice->tries_left).s, advice->need - toll);
}

void say_what_won(Text *text, const Review *review, int32_t turn)
{
    const Advice *advice = &review->notes[turn].advice;
    if (!review->coach.board || !review->notes[turn].verdict.gave_up_certain_win)
        return;
    text_add(text, "\nThe winning guess was %s. ", phrase_perfect_guesses(advice).s);
    say_line_of_play(text, &review->coach, advice, (Move){advice->best, ANSWER_LOW});
}
