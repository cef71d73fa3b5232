/* Reads a board out, and writes a guess as a sum that a player can check. */
#include "hilo/words/about_tolls.h"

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
    text_add(text, "Find my number with %s. Every guess costs %s.\n",
             phrase_coins(board_need(board, board_numbers(board))).s,
             detail == IN_FULL ? "its toll, the last one too" : "the coins above it");
    text_add(text, "I dodge: my number always moves to the side that costs you more.");
    if (detail == IN_FULL)
        text_add(text, " Type split and a number to hear its two sides.");
}

void say_method(Text *text, const Play *play, Detail detail)
{
    const Board *board = &play->round.board;
    if (span_holds((Span){FEWEST_TOLLS, LARGEST_WITH_THE_METHOD}, board->count) &&
        (detail == IN_FULL || !terms_show_every_sum(&play->terms, board)))
        text_add(text,
                 "\nTwo numbers cost both tolls. More cost their least sum of toll + dearer side.");
}

Phrase phrase_price(const Play *play, int32_t guess, Detail detail)
{
    static const char *const why_a_side_costs[] = {
        NULL, "one number costs its toll", "two numbers cost both their tolls",
        "side of 3: middle + dearer neighbour", "side of 4: the least sum within it"};
    const Sum sum = board_sum(&play->round.board, play_position(play).middle, guess);
    const int32_t coins = round_tries_left(&play->round);
    const int32_t size = span_size(sum.dearer.numbers);
    if (sum.toll > coins || size == 0)
        return phrase("costs %d, and you have %s", sum.toll, phrase_coins(coins).s);
    if (detail == IN_FULL)
        return phrase("costs %d, and leaves %s for either side", sum.toll,
                      phrase_coins(coins - sum.toll).s);
    return play_shows_sum(play, guess) && size < COUNT_OF(why_a_side_costs)
               ? phrase("%s", why_a_side_costs[size])
               : phrase("leaves %s for either side", phrase_coins(coins - sum.toll).s);
}

static Phrase phrase_side(Side side)
{
    return phrase_numbers((Position){SPAN_EMPTY, side.numbers, SPAN_EMPTY, false});
}

void say_sum(Text *text, Sum sum)
{
    text_start_line(text);
    text_add(text, "The toll of %d is %s.", sum.guess, phrase_coins(sum.toll).s);
    if (sum.below.need > 0)
        text_add(text, " The side below, %s, costs %d.", phrase_side(sum.below).s, sum.below.need);
    if (sum.above.need > 0)
        text_add(text, " The side above, %s, costs %d.", phrase_side(sum.above).s, sum.above.need);
    if (sum.dearer.need > 0)
        text_add(text, " Toll + dearer side: %d + %d = %d coins.", sum.toll, sum.dearer.need,
                 sum.total);
}

void say_unfolded_sum(Text *text, const Board *board, Sum sum)
{
    say_sum(text, sum);
    for (Side side = sum.dearer; board_unfold(board, &sum); side = sum.dearer)
        text_add(text,
                 "\nThe cheapest way through %s is to guess %d, and then pay for %s: %d + %d = %d "
                 "coins.",
                 phrase_side(side).s, sum.guess, phrase_side(sum.dearer).s, sum.toll,
                 sum.dearer.need, sum.total);
}

Phrase phrase_trial(const Review *review, int32_t turn, int32_t guess)
{
    const Advice *advice = &review->notes[turn].advice;
    const int32_t total = board_sum(&review->round->board, advice->position.middle, guess).total;
    const bool wins = total <= advice->tries_left;
    const Phrase verdict =
        guess == review->round->moves[turn].guess
            ? phrase("Guess %d %s", turn + 1, wins ? "was right" : "let the win go")
            : phrase("This one would have %s", wins ? "won" : "lost");
    return phrase("%s.\nNumber %d needs %s, and you had %d.", verdict.s, guess,
                  phrase_coins(total).s, advice->tries_left);
}

Phrase phrase_board_option(const Board *board)
{
    return phrase("%s--tolls=%s", board->first != 1 ? phrase("--min=%d ", board->first).s : "",
                  board_format(board).s);
}
