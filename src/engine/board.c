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

int32_t board_need(const Board *board, Span left)
{
    /* need[from][to] is for the numbers at those offsets, without the one at `to`. Each stretch
     * rests on shorter ones, and an empty one needs nothing. */
    int32_t need[MOST_TOLLS + 1][MOST_TOLLS + 1] = {{0}};
    const int32_t size = span_size(left);
    for (int32_t length = 1; length <= size; length++) {
        for (int32_t from = 0, to = length; to <= size; from++, to++) {
            need[from][to] = INT32_MAX;
            for (int32_t guess = from; guess < to; guess++) {
                const int32_t dearer_side = larger(need[from][guess], need[guess + 1][to]);
                need[from][to] =
                    smaller(need[from][to], board_toll(board, left.first + guess) + dearer_side);
            }
        }
    }
    return need[0][size];
}

int32_t board_need_with(const Board *board, Span left, int32_t guess)
{
    return board_toll(board, guess) + larger(board_need(board, (Span){left.first, guess - 1}),
                                             board_need(board, (Span){guess + 1, left.last}));
}

int32_t board_best(const Board *board, Span left)
{
    const int32_t need = board_need(board, left);
    int32_t guess = span_midpoint(left);
    /* Outwards from the middle: one up, two down, three up. */
    for (int32_t step = 1; board_need_with(board, left, guess) != need; step++)
        guess += step % 2 == 1 ? step : -step;
    return guess;
}

bool board_is_a_puzzle(const Board *board)
{
    const Span all = board_numbers(board);
    const int32_t need = board_need(board, all);
    int32_t winners = 0;
    for (int32_t guess = all.first; guess <= all.last; guess++)
        winners += board_need_with(board, all, guess) == need;

    const int32_t opening = board_best(board, all);
    const int32_t middle = span_midpoint(all);
    const Span middles = {middle, middle + (board->count % 2 == 0)};
    const int32_t cheapest =
        smaller(board_toll(board, middle),
                smaller(board_toll(board, middle - 1), board_toll(board, middle + 1)));
    const bool is_cheap_and_central = span_holds((Span){middle - 1, middle + 1}, opening) &&
                                      board_toll(board, opening) == cheapest;
    return winners == 1 && !span_holds(middles, opening) && !is_cheap_and_central;
}

/* What a seed deals is a promise to players: tests/cli/test_toll.c pins it. */
Board board_deal(Span numbers, Rng rng)
{
    assert(span_holds((Span){FEWEST_TOLLS, MOST_TOLLS}, span_size(numbers)));
    Board board = {.first = numbers.first, .count = (uint8_t)span_size(numbers)};
    do {
        for (int32_t i = 0; i < board.count; i++)
            board.tolls[i] = (uint8_t)rng_draw(&rng, (Span){1, DEAREST_DEALT_TOLL});
    } while (!board_is_a_puzzle(&board));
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
