/* Any bytes as a levels file: they give playable, harmless levels, or a harmless message. */
#include "hilo/store/store.h"
#include "require.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static LevelList list;
    Text why = {0};
    list.count = 0;
    const bool parsed = levels_parse(&list, (Slice){(const char *)data, size}, "f", &why);
    require(parsed == (why.length == 0) && is_harmless(why.s));
    for (int32_t i = 0; i < list.count; i++) {
        const Level *level = &list.levels[i];
        require(level->name[0] != '\0' && is_harmless(level->name) && is_harmless(level->about));
        require(rules_check(&level->rules, &why) && level->par > 0);
    }
    return 0;
}
