/* Finds the room in a position: how many numbers can stand above its middle group while so many
 * guesses still surely finish. Everything else about one lie follows from that. */
#include "hilo/engine/lie_solver.h"

#include <stdlib.h>

#include "hilo/engine/halving.h"

/* The room where the guesses do not suffice even with nothing above. */
enum { NO_ROOM = -1 };

/* 1 MB of slots. A larger table is no faster for any range that the rules allow. */
enum { MOST_SLOT_BITS = 16 };

/* A newcomer takes over its slot: forgetting costs time, but never changes a result. */
typedef struct {
    int32_t guesses, below, middle;
    int32_t room;
} Slot;

typedef struct {
    Slot *slots;
    uint32_t slot_bits;
    Slot spare[2]; /* the table, if there is no memory for a larger one */
} Memo;

static void memo_open(Memo *memo, Shape shape)
{
    const uint32_t bits = (uint32_t)smaller(halving_need(shape.middle) + 2, MOST_SLOT_BITS);
    Slot *slots = calloc((size_t)1 << bits, sizeof *slots);
    *memo = (Memo){.slots = slots ? slots : memo->spare, .slot_bits = slots ? bits : 1};
}

static void memo_close(Memo *memo)
{
    if (memo->slots != memo->spare)
        free(memo->slots);
}

static Slot *memo_slot(Memo *memo, int32_t guesses, int32_t below, int32_t middle)
{
    const uint64_t key = (uint64_t)below << 32U ^ (uint64_t)middle << 6U ^ (uint64_t)guesses;
    return &memo->slots[key * UINT64_C(0x9E3779B97F4A7C15) >> (64 - memo->slot_bits)];
}

static int32_t room_above(Memo *memo, int32_t guesses, int32_t below, int32_t middle);

/* The most middle numbers that a guess can pass over, if `guesses` must finish after "too high";
 * -1 if no guess in the middle is safe. */
static int32_t most_passed(Memo *memo, int32_t guesses, int32_t below, int32_t middle)
{
    /* A middle number takes up about this much more room than one at the side. The figure only
     * aims the search, which ends when the exact answer is cornered. */
    const double weight = guesses > 4 ? guesses - 3.32 : 1;
    Span open = {0, middle - 1};
    int32_t aim = (int32_t)((halving_reach(guesses) - below - middle) / weight);
    while (span_size(open) > 0) {
        const int32_t passed = clamped(aim, open.first, open.last);
        const int32_t spare = room_above(memo, guesses, middle - passed - 1, passed) - below;
        if (spare >= 0)
            open.first = passed + 1;
        else
            open.last = passed - 1;
        aim = passed + (int32_t)(spare / weight);
    }
    return open.last;
}

/* The highest rank to guess if `guesses` must finish after "too high", with no end of numbers
 * above; negative if there is none. */
static int32_t highest_safe_rank(Memo *memo, int32_t guesses, int32_t below, int32_t middle)
{
    const int32_t passed = most_passed(memo, guesses, below, middle);
    if (passed == middle - 1) {
        const int32_t room = room_above(memo, guesses, below, middle);
        if (room != NO_ROOM)
            return below + middle + room;
    }
    if (passed >= 0)
        return below + passed;
    return smaller(below - 1, halving_reach(guesses) - middle);
}

/* The higher the guess, the less is left after "too low". So the highest safe one is best. */
static int32_t work_out_room(Memo *memo, int32_t guesses, int32_t below, int32_t middle)
{
    const int32_t then = guesses - 1;
    const int32_t rank = highest_safe_rank(memo, then, below, middle);
    const int32_t passed = rank - below;
    if (rank < 0)
        return NO_ROOM;
    if (passed < 0)
        return room_above(memo, then, below - rank - 1, middle);
    if (passed < middle)
        return room_above(memo, then, passed, middle - passed - 1);
    return (passed - middle + 1) + room_above(memo, then, middle, 0);
}

static int32_t room_above(Memo *memo, int32_t guesses, int32_t below, int32_t middle)
{
    if (below + middle > halving_reach(guesses))
        return NO_ROOM;
    if (middle == 0) /* the lie is spent, and plain halving does the rest */
        return halving_reach(guesses) - below;

    Slot *slot = memo_slot(memo, guesses, below, middle);
    if (slot->guesses != guesses || slot->below != below || slot->middle != middle)
        *slot = (Slot){guesses, below, middle, work_out_room(memo, guesses, below, middle)};
    return slot->room;
}

static int32_t find_need(Memo *memo, Shape shape)
{
    int32_t guesses = 0;
    while (room_above(memo, guesses, shape.below, shape.middle) < shape.above)
        guesses++;
    return guesses;
}

int32_t lie_solver_need(Shape shape)
{
    Memo memo;
    memo_open(&memo, shape);
    const int32_t need = find_need(&memo, shape);
    memo_close(&memo);
    return need;
}

LiePlan lie_solver_plan(Shape shape)
{
    Memo memo;
    memo_open(&memo, shape);
    const int32_t need = find_need(&memo, shape);
    const int32_t top = shape.below + shape.middle + shape.above - 1;
    /* Seen in a mirror, the lowest safe guess is the highest. */
    const Span safe = {top - highest_safe_rank(&memo, need - 1, shape.above, shape.middle),
                       highest_safe_rank(&memo, need - 1, shape.below, shape.middle)};
    memo_close(&memo);
    return (LiePlan){need, span_overlap(safe, (Span){0, top})};
}
