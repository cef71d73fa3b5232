/* Weighs the numbers that are left. */
#include "hilo/engine/balance.h"

static int32_t solid_weight(Position position)
{
    return position.lie_allowed ? SOLID_WEIGHT : 1;
}

int32_t weight_of(Position position)
{
    const Shape shape = position_shape(position);
    return shape.below + solid_weight(position) * shape.middle + shape.above;
}

Split weight_split(Position position, int32_t guess)
{
    return (Split){weight_of(position_below(position, guess)),
                   weight_of(position_above(position, guess))};
}

int32_t weight_number_at(Position position, int32_t offset)
{
    const Shape shape = position_shape(position);
    /* Of the weight below that point, so much is that of solid numbers. */
    const int32_t solid = clamped(offset - shape.below, 0, solid_weight(position) * shape.middle);
    return position_number_at(position, offset - solid + solid / solid_weight(position));
}

int32_t weight_middle(Position position)
{
    return weight_number_at(position, (weight_of(position) - 1) / 2);
}

static int32_t smaller_side(Position position, int32_t guess)
{
    const Split split = weight_split(position, guess);
    return smaller(split.below, split.above);
}

double balance_of_guess(Position position, int32_t guess)
{
    if (position_fit(position, guess) == FITS_NOT)
        return 0;
    /* Beside a wide number, a narrow one can have the larger smaller side. The middle of the bar is
     * what the game teaches, so it has full marks all the same. */
    const Split split = weight_split(position, guess);
    if (larger(split.below, split.above) <= weight_of(position) / 2)
        return 1;

    const int32_t middle = position_count_below(position, weight_middle(position));
    int32_t most = 0;
    for (int32_t rank = larger(0, middle - 1);
         rank <= smaller(middle + 1, position_size(position) - 1); rank++)
        most = larger(most, smaller_side(position, position_number_at(position, rank)));
    return (smaller(split.below, split.above) + 1.0) / (most + 1.0);
}

double balance_of_round(const Rules *rules, const Move *moves, int32_t count)
{
    Position position = position_start(rules);
    double sum = 0;
    for (int32_t turn = 0; turn < count; turn++) {
        sum += balance_of_guess(position, moves[turn].guess);
        position = position_after(position, moves[turn]);
    }
    return sum / count;
}
