/* The ladder's rule. A round on another rung never takes the player down, so a forgotten window or
 * a merged history costs no climb. */
#include "hilo/engine/ladder.h"

int32_t ladder_size(Ladder ladder)
{
    return FEWEST_TOLLS + ladder.rung;
}

bool ladder_is_climbed(Ladder ladder)
{
    return ladder.best == MOST_TOLLS;
}

Ladder ladder_after(Ladder ladder, const Record *record)
{
    const int32_t size = record->board.count;
    if (record->won && record->hints == 0) {
        ladder.best = larger(ladder.best, size);
        ladder.rung = larger(ladder.rung, smaller(size + 1, MOST_TOLLS) - FEWEST_TOLLS);
    } else if (!record->won && size == ladder_size(ladder)) {
        ladder.rung = larger(0, ladder.rung - 1);
    }
    return ladder;
}
