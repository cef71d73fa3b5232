/* Finds the capacity in a position: how many numbers can stand above its middle group while so many
 * guesses still surely finish. Everything else about one lie follows from that. */
#include "hilo/engine/lie_solver.h"

#include <assert.h>
#include <stdlib.h>

#include "hilo/engine/halving.h"

/* The capacity where the guesses do not suffice even with nothing above. */
enum { NO_CAPACITY = -1 };

enum { MOST_SLOT_BITS = 19, MOST_GUESSES_NEEDED = 25 };

/* The largest range that so many guesses surely finish. The tests find each again by search. */
static const int32_t largest_range[MOST_GUESSES_NEEDED + 1] = {
    0,   1,    2,    3,    5,    9,     15,    25,    43,     75,     133,    235,    423,
    767, 1405, 2589, 4803, 8949, 16755, 31493, 59417, 112483, 213497, 406329, 775135, 1481781};

int32_t lie_solver_par(int32_t size)
{
    assert(size <= largest_range[MOST_GUESSES_NEEDED]);
    int32_t guesses = 0;
    while (largest_range[guesses] < size)
        guesses++;
    return guesses;
}

void lie_table_clear(LieTable *table)
{
    free(table->slots);
    *table = (LieTable){0};
}

static void grow_for(LieTable *table, Shape shape)
{
    const uint32_t bits = (uint32_t)smaller(halving_need(shape.middle) + 2, MOST_SLOT_BITS);
    LieSlot *slots = bits > table->slot_bits ? calloc((size_t)1 << bits, sizeof *slots) : NULL;
    if (slots) {
        lie_table_clear(table);
        *table = (LieTable){.slots = slots, .slot_bits = bits};
    }
}

/* A newcomer takes over its slot: forgetting costs time, but never changes a result. */
static LieSlot *slot_of(LieTable *table, int32_t guesses, int32_t below, int32_t middle)
{
    if (!table->slots)
        return &table->spare;
    /* The search tries neighbouring splits of the same numbers, so those get neighbouring slots. */
    const uint64_t key = (uint64_t)(below + middle) << 6U | (uint64_t)guesses;
    const uint64_t first = key * UINT64_C(0x9E3779B97F4A7C15) >> (64 - table->slot_bits);
    return &table->slots[(first + (uint64_t)middle) % ((size_t)1 << table->slot_bits)];
}

static int32_t capacity_above(LieTable *table, int32_t guesses, int32_t below, int32_t middle);

/* The most middle numbers that a guess can pass over, if `guesses` must finish after "too high";
 * -1 if no guess in the middle is safe. */
static int32_t most_passed(LieTable *table, int32_t guesses, int32_t below, int32_t middle)
{
    /* A middle number takes up about this much more capacity than one at the side. The figure only
     * aims the search, which ends when the exact answer is cornered. */
    const int32_t known = smaller(guesses, MOST_GUESSES_NEEDED);
    const double weight = known > 4 ? (double)halving_reach(known) / largest_range[known] - 1 : 1;
    Span open = {0, middle - 1};
    int32_t aim = (int32_t)((halving_reach(guesses) - below - middle) / weight);
    while (span_size(open) > 0) {
        const int32_t passed = clamped(aim, open.first, open.last);
        const int32_t spare = capacity_above(table, guesses, middle - passed - 1, passed) - below;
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
static int32_t highest_safe_rank(LieTable *table, int32_t guesses, int32_t below, int32_t middle)
{
    const int32_t passed = most_passed(table, guesses, below, middle);
    if (passed == middle - 1) {
        const int32_t capacity = capacity_above(table, guesses, below, middle);
        if (capacity != NO_CAPACITY)
            return below + middle + capacity;
    }
    if (passed >= 0)
        return below + passed;
    return smaller(below - 1, halving_reach(guesses) - middle);
}

/* The higher the guess, the less is left after "too low". So the highest safe one is best. */
static int32_t work_out_capacity(LieTable *table, int32_t guesses, int32_t below, int32_t middle)
{
    const int32_t then = guesses - 1;
    const int32_t rank = highest_safe_rank(table, then, below, middle);
    const int32_t passed = rank - below;
    if (rank < 0)
        return NO_CAPACITY;
    if (passed < 0)
        return capacity_above(table, then, below - rank - 1, middle);
    if (passed < middle)
        return capacity_above(table, then, passed, middle - passed - 1);
    return (passed - middle + 1) + capacity_above(table, then, middle, 0);
}

static int32_t capacity_above(LieTable *table, int32_t guesses, int32_t below, int32_t middle)
{
    if (below + middle > halving_reach(guesses))
        return NO_CAPACITY;
    if (middle == 0) /* the lie is spent, and plain halving does the rest */
        return halving_reach(guesses) - below;

    LieSlot *slot = slot_of(table, guesses, below, middle);
    if (slot->guesses != guesses || slot->below != below || slot->middle != middle)
        *slot = (LieSlot){guesses, below, middle, work_out_capacity(table, guesses, below, middle)};
    return slot->capacity;
}

int32_t lie_solver_need(LieTable *table, Shape shape)
{
    grow_for(table, shape);
    /* A plan has a place for each number with each lie that it allows for. So a middle number has
     * as many places as it takes guesses when no lie is told, and fewer guesses cannot have
     * capacity.
     */
    int32_t guesses = 0;
    while (halving_reach(guesses) < shape.below + halving_total(shape.middle) + shape.above)
        guesses++;
    while (capacity_above(table, guesses, shape.below, shape.middle) < shape.above)
        guesses++;
    return guesses;
}

LiePlan lie_solver_plan(LieTable *table, Shape shape)
{
    const int32_t need = lie_solver_need(table, shape);
    const int32_t top = shape.below + shape.middle + shape.above - 1;
    /* Seen in a mirror, the lowest safe guess is the highest. */
    const Span safe = {top - highest_safe_rank(table, need - 1, shape.above, shape.middle),
                       highest_safe_rank(table, need - 1, shape.below, shape.middle)};
    return (LiePlan){need, span_overlap(safe, (Span){0, top})};
}
