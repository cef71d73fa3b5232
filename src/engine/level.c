/* Keeps the list of levels, and finds one by name. */
#include "hilo/engine/level.h"

#include <assert.h>
#include <stdio.h>

const Level toll_level = {
    .name = TOLL_NAME,
    .about = "Every guess has a price, so the rule fails: guessing the middle no longer wins.",
    .next = DAILY_NAME,
    .rules = {.min = 1, .max = 9, .evasive = true, .has_tolls = true},
};

Level level_make(const char *name, const Rules *rules)
{
    assert(rules->min <= rules->max);
    Level level = {.rules = *rules, .par = rules_par(rules)};
    snprintf(level.name, sizeof level.name, "%s", name);
    return level;
}

bool level_name_is_reserved(Slice name)
{
    return slice_matches(name, DAILY_NAME) || slice_matches(name, REVERSE_NAME) ||
           slice_matches(name, CUSTOM_NAME);
}

const Level *level_list_find(const LevelList *list, Slice name)
{
    const Level *alike = NULL;
    for (int32_t i = 0; i < list->count; i++) {
        if (slice_equals(name, list->levels[i].name))
            return &list->levels[i];
        if (!alike && slice_matches(name, list->levels[i].name))
            alike = &list->levels[i];
    }
    return alike;
}

const Level *level_find(const LevelList *list, Slice name)
{
    const Level *listed = level_list_find(list, name);
    return listed || !slice_matches(name, TOLL_NAME) ? listed : &toll_level;
}
