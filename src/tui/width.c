/* Measures and wraps text. Bytes will not do: a character may take no column, one or two. */
#include "hilo/tui/width.h"

#include <wchar.h>

int32_t width_of_character(uint32_t code)
{
    const int width = code < 0x80 ? 1 : wcwidth((wchar_t)code);
    return width < 0 ? 1 : width;
}

int32_t width_of(Slice text)
{
    int32_t width = 0;
    while (text.length > 0)
        width += width_of_character(slice_take_character(&text));
    return width;
}

Slice wrap_take_line(Slice *text, int32_t width)
{
    Slice rest = *text;
    Slice line = slice_take_field(&rest, '\n');
    size_t last_space = 0;
    int32_t used = 0;
    for (Slice unread = line; unread.length > 0;) {
        const size_t offset = line.length - unread.length;
        const uint32_t code = slice_take_character(&unread);
        if (code == ' ')
            last_space = offset;
        used += width_of_character(code);
        if (used > width && offset > 0) {
            /* A word longer than the line is cut where the line ends. */
            line.length = last_space > 0 ? last_space : offset;
            rest = slice_from(*text, line.length + (last_space > 0));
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
