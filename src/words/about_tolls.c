/* Reads a board out, and writes a line of play as a sum that a player can check. */
#include "hilo/words/about_tolls.h"

void say_tolls(Text *text, const Board *board, Span numbers)
{
    numbers = span_overlap(numbers, board_numbers(board));
    if (span_size(numbers) > 0)
        text_start_line(text);
    for (int32_t number = numbers.first; number <= numbers.last; number++)
        text_add(text, "%d costs %d%s", number, board_toll(board, number),
                 number < numbers.last ? ", " : ".");
}

void say_goal(Text *text, const Board *board)
{
    text_add(text,
             "Get down to one number and guess it, with %s. Each guess costs its toll. I pick no "
             "number, and give the answer that costs you most.",
             phrase_coins(board_need(board, board_numbers(board))).s);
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
