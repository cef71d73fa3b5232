/* Reads a board out, and writes a line of play as a sum that a player can check. */
#include "hilo/words/about_tolls.h"

Phrase phrase_coins(int32_t coins)
{
    return phrase_count(coins, "coin", "coins");
}

void say_tolls(Text *text, const Board *board, Span numbers)
{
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

static Span left_after(Span left, Move move)
{
    return position_after((Position){SPAN_EMPTY, left, SPAN_EMPTY, false}, move).middle;
}

static Move dearest_move(const Board *board, Span left, Move given)
{
    const Move low = {given.guess, ANSWER_LOW};
    const Move high = {given.guess, ANSWER_HIGH};
    const int32_t low_is_dearer =
        board_need(board, left_after(left, low)) - board_need(board, left_after(left, high));
    if (low_is_dearer == 0 && given.answer != ANSWER_HIT)
        return given;
    return low_is_dearer > 0 ? low : high;
}

/* From this guess on, with the best guesses and the dearest answers. Of two answers that are as
 * dear, it keeps the one that was given. */
static void say_line_of_play(Text *text, const Board *board, Span left, Move first, int32_t coins)
{
    const int32_t total = board_need_with(board, left, first.guess);
    Phrase sum = phrase("%d", board_toll(board, first.guess));
    first = dearest_move(board, left, first);
    text_add(text, "After %d I say \"%s\". At best you then pay for ", first.guess,
             answer_words(first.answer));
    const char *joint = "";
    for (left = left_after(left, first); span_size(left) > 0;) {
        const Move move = dearest_move(board, left, (Move){board_best(board, left), ANSWER_LOW});
        left = left_after(left, move);
        text_add(text, "%s%d", joint[0] && span_size(left) == 0 ? " and " : joint, move.guess);
        sum = phrase("%s + %d", sum.s, board_toll(board, move.guess));
        joint = ", ";
    }
    text_add(text, ".\n%s = %d coins, and you had %d.", sum.s, total, coins);
}

void say_what_it_cost(Text *text, const Review *review, int32_t turn)
{
    const Board *board = &review->round.rules.board;
    const Advice *advice = &review->notes[turn].advice;
    const Move move = review->round.moves[turn];
    const int32_t toll = board_toll(board, move.guess);
    if (review->notes[turn].verdict.grade != GRADE_PERFECT)
        say_line_of_play(text, board, advice->position.middle, move, advice->tries_left);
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
    text_add(text, "\nThe winning guess was %s. ", phrase_perfect_guesses(advice).s);
    say_line_of_play(text, &review->round.rules.board, advice->position.middle,
                     (Move){advice->best, ANSWER_LOW}, advice->tries_left);
}
