/* Solves a board by dynamic programming, and deals boards until one is worth solving. */
#include "hilo/engine/board.h"

#include <assert.h>

Span board_numbers(const Board *board)
{
    return (Span){board->first, board->first + board->count - 1};
}

int32_t board_toll(const Board *board, int32_t number)
{
    assert(span_holds(board_numbers(board), number));
    return board->tolls[number - board->first];
}

/* Each stretch rests on shorter ones, and an empty one needs nothing. */
void board_solve(Board *board)
{
    for (int32_t length = 1; length <= board->count; length++) {
        for (int32_t from = 0, to = length; to <= board->count; from++, to++) {
            int32_t least = INT32_MAX;
            for (int32_t guess = from; guess < to; guess++) {
                const int32_t dearer = larger(board->need[from][guess], board->need[guess + 1][to]);
                least = smaller(least, board->tolls[guess] + dearer);
            }
            board->need[from][to] = (uint8_t)least;
        }
    }
}

int32_t board_need(const Board *board, Span left)
{
    return span_size(left) > 0
               ? board->need[left.first - board->first][left.last - board->first + 1]
               : 0;
}

static Side side_of(const Board *board, Span numbers)
{
    return (Side){numbers, board_need(board, numbers)};
}

Sum board_sum(const Board *board, Span left, int32_t guess)
{
    const Side below = side_of(board, (Span){left.first, guess - 1});
    const Side above = side_of(board, (Span){guess + 1, left.last});
    const bool below_is_dearer = below.need == above.need
                                     ? span_size(below.numbers) > span_size(above.numbers)
                                     : below.need > above.need;
    const Side dearer = below_is_dearer ? below : above;
    const int32_t toll = board_toll(board, guess);
    return (Sum){guess, toll, toll + dearer.need, below, above, dearer};
}

static bool is_best(const Board *board, Span left, int32_t guess)
{
    return board_sum(board, left, guess).total == board_need(board, left);
}

int32_t board_best(const Board *board, Span left)
{
    int32_t guess = span_midpoint(left);
    /* Outwards from the middle: one up, two down, three up. */
    for (int32_t step = 1; !is_best(board, left, guess); step++)
        guess += step % 2 == 1 ? step : -step;
    return guess;
}

bool board_unfold(const Board *board, Sum *sum)
{
    const Span left = sum->dearer.numbers;
    if (span_size(left) > 1)
        *sum = board_sum(board, left, board_best(board, left));
    return span_size(left) > 1;
}

Board board_draw(Span numbers, Rng *rng)
{
    assert(span_holds((Span){FEWEST_TOLLS, MOST_TOLLS}, span_size(numbers)));
    Board board = {.first = numbers.first, .count = (uint8_t)span_size(numbers)};
    for (int32_t i = 0; i < board.count; i++)
        board.tolls[i] = (uint8_t)rng_draw(rng, (Span){1, DEAREST_DEALT_TOLL});
    board_solve(&board);
    return board;
}

/* The winner alone wins, and its toll does not give it away. */
static bool is_a_puzzle(const Board *board, Span inner, int32_t winner)
{
    const Span all = board_numbers(board);
    bool has_a_rival = false;
    for (int32_t guess = all.first; guess <= all.last; guess++) {
        if (is_best(board, all, guess) != (guess == winner))
            return false;
        has_a_rival |= guess != winner && span_holds(inner, guess) &&
                       board_toll(board, guess) <= board_toll(board, winner);
    }
    return has_a_rival;
}

/* The winner is chosen first, so that no place wins more often than another. What a seed deals is a
 * promise to players: tests/cli/test_toll.c pins it. */
Board board_deal(Span numbers, Rng rng)
{
    const int32_t margin = span_size(numbers) <= 7 ? 1 : 2;
    const Span inner = {numbers.first + margin, numbers.last - margin};
    Rng apart = rng_for_round(rng.state, 0);
    const int32_t winner = rng_draw(&apart, inner);
    Board board = board_draw(numbers, &rng);
    while (!is_a_puzzle(&board, inner, winner))
        board = board_draw(numbers, &rng);
    return board;
}

bool board_parse(Board *board, int32_t first, Slice text, Text *why)
{
    *board = (Board){.first = first};
    int32_t count = 0;
    for (text = slice_trim(text); text.length > 0; count++) {
        const Slice field = slice_take_field(&text, ',');
        int32_t toll = 0;
        if (!number_parse(field, &toll) || !span_holds((Span){1, DEAREST_TOLL}, toll))
            return refuse(why, "each toll should be from 1 to %d, as in 2,3,2,4,1, not \"%s\"",
                          DEAREST_TOLL, phrase_quoting(field).s);
        if (count < MOST_TOLLS)
            board->tolls[board->count++] = (uint8_t)toll;
    }
    board_solve(board);
    return span_holds((Span){FEWEST_TOLLS, MOST_TOLLS}, count) ||
           refuse(why, "a board has %d to %d tolls, and this has %d", FEWEST_TOLLS, MOST_TOLLS,
                  count);
}

Phrase board_format(const Board *board)
{
    Phrase list = {""};
    for (int32_t i = 0; i < board->count; i++)
        list = phrase("%s%s%d", list.s, i > 0 ? "," : "", board->tolls[i]);
    return list;
}

bool board_equal(const Board *a, const Board *b)
{
    return a->first == b->first && a->count == b->count &&
           memcmp(a->tolls, b->tolls, a->count) == 0;
}
