/* A name is measured in characters, and compared as it shows. */
#include "spelling.h"

#include <wchar.h>

bool spelling_check(Slice name, Text *why)
{
    int32_t characters = 0;
    bool shows = false;
    for (Slice rest = name; rest.length > 0; characters++)
        shows |= width_of_character(slice_take_character(&rest)) != 0;
    if (!shows || characters > MAX_PUPIL_CHARACTERS)
        return refuse(why, "a name has from 1 to %d characters", MAX_PUPIL_CHARACTERS);
    const Text harmless = text_harmless(name);
    return (harmless.length == name.length && memcmp(harmless.s, name.bytes, name.length) == 0) ||
           refuse(why, "a name is plain text, with no special keys in it");
}

Text spelling_look(Slice name)
{
    enum { BLANK_BRAILLE = 0x2800 };
    Text look = {0};
    for (bool after_space = false; name.length > 0;) {
        const char *start = name.bytes;
        const uint32_t code = slice_take_character(&name);
        Slice character = {start, (size_t)(name.bytes - start)};
        if (wcschr(L"‘’ʼ`´", (wchar_t)code))
            character = slice_of("'");
        if (slice_trim(character).length == 0 || code == BLANK_BRAILLE) {
            after_space = look.length > 0;
        } else if (!slice_matches(character, "")) {
            text_add(&look, "%s%.*s", after_space ? " " : "", (int)character.length,
                     character.bytes);
            after_space = false;
        }
    }
    return look;
}

bool spelling_looks_alike(Slice first, const char *second)
{
    return slice_matches(slice_of(spelling_look(first).s), spelling_look(slice_of(second)).s);
}
