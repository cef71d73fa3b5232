/* Measures and wraps text. Bytes will not do: a character may take no column, one or two. */
#include "hilo/base/text.h"

#include <utf8proc.h>

/* Terminals differ from utf8proc in two ways. They give space to a spacing mark, such as the vowel
 * of रा, and none to the letters that complete a Korean syllable. */
int32_t width_of_character(uint32_t code)
{
    if (code >= ' ' && code <= '~')
        return 1;

    const utf8proc_property_t *character = utf8proc_get_property((int32_t)code);
    if (character->boundclass == UTF8PROC_BOUNDCLASS_V ||
        character->boundclass == UTF8PROC_BOUNDCLASS_T)
        return 0;
    const bool is_spacing_mark = character->category == UTF8PROC_CATEGORY_MC;
    return character->charwidth == 0 && is_spacing_mark ? 1 : character->charwidth;
}

int32_t width_of(Slice text)
{
    int32_t width = 0;
    while (text.length > 0)
        width += width_of_character(slice_take_character(&text));
    return width;
}

static bool is_digit(char byte)
{
    return byte >= '0' && byte <= '9';
}

/* A number stays with the words on either side of it, as in "26 to 49" or "guess 3". */
static bool binds(Slice line, size_t space)
{
    if (space == 0 || space + 1 == line.length)
        return false;
    const char before = line.bytes[space - 1];
    return is_digit(before) || (before >= 'a' && before <= 'z' && is_digit(line.bytes[space + 1]));
}

Slice wrap_take_line(Slice *text, int32_t width)
{
    Slice rest = *text;
    Slice line = slice_take_field(&rest, '\n');
    size_t last_space = 0;
    size_t last_break = 0;
    int32_t used = 0;
    for (Slice unread = line; unread.length > 0;) {
        const size_t offset = line.length - unread.length;
        const uint32_t code = slice_take_character(&unread);
        if (code == ' ') {
            last_space = offset;
            last_break = binds(line, offset) ? last_break : offset;
        }
        used += width_of_character(code);
        if (used > width && offset > 0) {
            /* A word longer than the line is cut where the line ends. */
            const size_t space = last_break > 0 ? last_break : last_space;
            line.length = space > 0 ? space : offset;
            rest = slice_from(*text, line.length + (space > 0));
            break;
        }
    }
    *text = rest;
    return line;
}

int32_t wrap_count_lines(Slice text, int32_t width)
{
    int32_t count = 0;
    for (; text.length > 0; count++)
        wrap_take_line(&text, width);
    return count;
}
