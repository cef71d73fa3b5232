/* Eight days to a byte. */
#include "hilo/base/day_set.h"

#include <assert.h>
#include <stdlib.h>

enum { ALL_DAYS = 10000 * 366 };

bool day_set_reserve(DaySet *set)
{
    if (!set->bits)
        set->bits = calloc(ALL_DAYS / 8, 1);
    return set->bits != NULL;
}

bool day_set_add(DaySet *set, int32_t day)
{
    assert(day > 0 && day < ALL_DAYS);
    if (!day_set_reserve(set))
        return false;
    set->bits[day / 8] |= (uint8_t)(1U << day % 8);
    const int32_t first = set->extent.first > 0 ? smaller(set->extent.first, day) : day;
    set->extent = (Span){first, larger(set->extent.last, day)};
    return true;
}

bool day_set_has(const DaySet *set, int32_t day)
{
    return set->bits && span_holds(set->extent, day) && set->bits[day / 8] & 1U << day % 8;
}

void day_set_clear(DaySet *set)
{
    free(set->bits);
    *set = (DaySet){0};
}
