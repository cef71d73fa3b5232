/* Measures and wraps text. Bytes will not do: a character may take no column, one or two. */
#include "hilo/tui/width.h"

#include <locale.h>
#include <wchar.h>

void width_use_utf8(void)
{
    if (!setlocale(LC_CTYPE, "C.UTF-8"))
        setlocale(LC_CTYPE, "");
}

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

static bool is_digit(char byte)
{
    return byte >= '0' && byte <= '9';
}

/* Whether a space is inside a phrase such as "9 guesses left", "1 to 24" or "guess 3". */
static bool binds(Slice line, size_t space)
{
    static const char *const before_a_number[] = {" to", " in", "guess", "score"};
    Slice after = slice_from(line, space + 1);
    if (space == 0 || after.length == 0)
        return false;
    for (size_t i = 0; i < sizeof before_a_number / sizeof *before_a_number; i++) {
        const size_t length = strlen(before_a_number[i]);
        if (space >= length &&
            slice_matches((Slice){after.bytes - 1 - length, length}, before_a_number[i]))
            return is_digit(after.bytes[0]) || slice_take_prefix(&after, "left");
    }
    return is_digit(line.bytes[space - 1]) || slice_take_prefix(&after, "left");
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
