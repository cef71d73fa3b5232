/* Binary search by formula. No loop here runs more often than a number has bits. */
#include "hilo/engine/halving.h"

int32_t halving_need(int32_t n)
{
    int32_t guesses = 0;
    while (halving_reach(guesses) < n)
        guesses++;
    return guesses;
}

int32_t halving_wins(int32_t n, int32_t tries)
{
    return smaller(n, halving_reach(tries));
}

int64_t halving_total(int32_t n)
{
    /* Each secret that is still hidden after so many guesses costs one more. */
    int64_t total = 0;
    for (int32_t guesses = 0; halving_reach(guesses) < n; guesses++)
        total += n - halving_reach(guesses);
    return total;
}

double halving_average(int32_t n)
{
    return n > 0 ? (double)halving_total(n) / n : 0;
}

static Span leaving_at_least(Span left, int32_t each_side)
{
    return (Span){left.first + each_side, left.last - each_side};
}

Span halving_safe_guesses(Span left)
{
    const int32_t n = span_size(left);
    const int32_t largest_side = halving_reach(halving_need(n) - 1);
    return leaving_at_least(left, larger(0, n - 1 - largest_side));
}

Span halving_perfect_guesses(Span left, int32_t tries)
{
    const int32_t need = halving_need(span_size(left));
    if (tries < need)
        return leaving_at_least(left, halving_reach(tries - 1));
    /* The average is least when every level of the search tree is full, but for the last. */
    const Span fills_the_levels = leaving_at_least(left, halving_reach(need - 2));
    return span_overlap(halving_safe_guesses(left), fills_the_levels);
}
