/* Keeps the list of levels, and finds one by name. */
#include "hilo/engine/level.h"

#include <assert.h>
#include <stdio.h>

Level level_make(const char *name, const Rules *rules)
{
    assert(rules->min <= rules->max);
    Level level = {.rules = *rules, .par = rules_par(rules)};
    snprintf(level.name, sizeof level.name, "%s", name);
    return level;
}

bool level_is_custom(const char *name)
{
    return slice_matches(slice_of(name), CUSTOM_NAME);
}

const char *level_title(const char *name, const Rules *rules)
{
    return rules->has_tolls && level_is_custom(name) ? "Toll" : name;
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
