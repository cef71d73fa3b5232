/* Drops one answer after another, and keeps those without which some number would fit. */
#include "hilo/engine/conflict.h"

static bool some_number_fits(const Round *round, const Conflict *kept, int32_t from_turn)
{
    Position position = position_start(&round->rules);
    for (int32_t i = 0; i < kept->count; i++)
        position = position_after(position, round->moves[kept->turns[i]]);
    for (int32_t turn = from_turn; turn < round->count; turn++)
        position = position_after(position, round->moves[turn]);
    return position_size(position) > 0;
}

Conflict conflict_find(const Round *round)
{
    Conflict kept = {0};
    for (int32_t turn = 0; turn < round->count && kept.count < MAX_CONFLICTING; turn++) {
        if (some_number_fits(round, &kept, turn + 1))
            kept.turns[kept.count++] = turn;
    }
    return kept;
}
