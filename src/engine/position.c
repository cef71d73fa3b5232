/* Narrows the possible numbers, answer by answer. */
#include "hilo/engine/position.h"

#include <assert.h>

#include "hilo/engine/halving.h"

Position position_start(const Rules *rules)
{
    return (Position){SPAN_EMPTY, rules_range(rules), SPAN_EMPTY, rules->lies > 0};
}

Position position_within(Position position, Span span)
{
    return (Position){span_overlap(position.below, span), span_overlap(position.middle, span),
                      span_overlap(position.above, span), position.lie_allowed};
}

Position position_after(Position position, Move move)
{
    if (move.answer == ANSWER_HIT)
        return position_within(position, (Span){move.guess, move.guess});

    const bool too_low = move.answer == ANSWER_LOW;
    const Span lower = {-MAX_MAGNITUDE, move.guess - 1};
    const Span higher = {move.guess + 1, MAX_MAGNITUDE};
    Position next = position_within(position, too_low ? higher : lower);

    /* The middle numbers on the wrong side survive, as long as this answer may be the lie. The
     * guess itself does not: no host denies a correct guess. */
    const Span doubted = span_overlap(position.middle, too_low ? lower : higher);
    if (position.lie_allowed && span_size(doubted) > 0)
        *(too_low ? &next.below : &next.above) = doubted;
    return next;
}

bool position_equal(Position a, Position b)
{
    return span_equal(a.below, b.below) && span_equal(a.middle, b.middle) &&
           span_equal(a.above, b.above);
}

Fit position_fit(Position position, int32_t number)
{
    if (span_holds(position.middle, number))
        return FITS_EVERY_ANSWER;
    if (span_holds(position.below, number) || span_holds(position.above, number))
        return FITS_WITH_A_LIE;
    return FITS_NOT;
}

Shape position_shape(Position position)
{
    return (Shape){span_size(position.below), span_size(position.middle),
                   span_size(position.above)};
}

int32_t position_size(Position position)
{
    const Shape shape = position_shape(position);
    return shape.below + shape.middle + shape.above;
}

Span position_extent(Position position)
{
    const int32_t size = position_size(position);
    if (size == 0)
        return SPAN_EMPTY;
    return (Span){position_number_at(position, 0), position_number_at(position, size - 1)};
}

Position position_below(Position position, int32_t number)
{
    return position_within(position, (Span){-MAX_MAGNITUDE, number - 1});
}

Position position_above(Position position, int32_t number)
{
    return position_within(position, (Span){number + 1, MAX_MAGNITUDE});
}

int32_t position_count_below(Position position, int32_t number)
{
    return position_size(position_below(position, number));
}

int32_t position_count_above(Position position, int32_t number)
{
    return position_size(position_above(position, number));
}

int32_t position_number_at(Position position, int32_t rank)
{
    assert(rank >= 0 && rank < position_size(position));
    const Shape shape = position_shape(position);
    if (rank < shape.below)
        return position.below.first + rank;
    if (rank < shape.below + shape.middle)
        return position.middle.first + (rank - shape.below);
    return position.above.first + (rank - shape.below - shape.middle);
}

int32_t position_need(LieTable *table, Position position)
{
    if (position.lie_allowed)
        return lie_solver_need(table, position_shape(position));
    return halving_need(position_size(position));
}
