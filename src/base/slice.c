/* Walks, trims and compares UTF-8. The C library's versions depend on the locale, so they would
 * make the engine impure. */
#include "hilo/base/slice.h"

/* Decodes a sequence of two to four bytes, and says how many it was. */
static uint32_t decode_sequence(Slice slice, size_t *length)
{
    static const uint32_t smallest_of_length[] = {[2] = 0x80, [3] = 0x800, [4] = 0x10000};
    const uint8_t lead = (uint8_t)slice.bytes[0];
    *length = lead >= 0xF0 ? 4 : lead >= 0xE0 ? 3 : 2;
    if (lead < 0xC0 || lead > 0xF4 || *length > slice.length)
        return BROKEN_UTF8;

    uint32_t code = lead & (0x7FU >> *length);
    for (size_t i = 1; i < *length; i++) {
        const uint8_t byte = (uint8_t)slice.bytes[i];
        if ((byte & 0xC0U) != 0x80)
            return BROKEN_UTF8;
        code = code << 6U | (byte & 0x3FU);
    }
    const bool surrogate = code >= 0xD800 && code <= 0xDFFF;
    return code < smallest_of_length[*length] || code > 0x10FFFF || surrogate ? BROKEN_UTF8 : code;
}

uint32_t slice_take_sequence(Slice *slice)
{
    size_t length = 1;
    const uint32_t code = decode_sequence(*slice, &length);
    *slice = slice_from(*slice, code == BROKEN_UTF8 ? 1 : length);
    return code;
}

static const char *const blanks[] = {" ", "\t", "\r", "\u00A0", "\u202F", "\u3000"};

/* The length of the blank at the start of the slice, or at its end; 0 if there is none. */
static size_t blank_length(Slice slice, bool at_end)
{
    for (size_t i = 0; i < sizeof blanks / sizeof *blanks; i++) {
        const size_t length = strlen(blanks[i]);
        if (length <= slice.length &&
            memcmp(slice.bytes + (at_end ? slice.length - length : 0), blanks[i], length) == 0)
            return length;
    }
    return 0;
}

Slice slice_trim_start(Slice slice)
{
    for (size_t blank = 0; (blank = blank_length(slice, false)) > 0;)
        slice = slice_from(slice, blank);
    return slice;
}

Slice slice_trim_end(Slice slice)
{
    for (size_t blank = 0; (blank = blank_length(slice, true)) > 0;)
        slice.length -= blank;
    return slice;
}

static uint32_t lower_case(uint32_t code)
{
    /* Every `step`-th code from `first` to `last` is a capital, `offset` before its small form. */
    static const struct {
        uint32_t first, last, step, offset;
    } capitals[] = {
        {'A', 'Z', 1, 32},     {0xC0, 0xD6, 1, 32},   {0xD8, 0xDE, 1, 32},  {0x100, 0x136, 2, 1},
        {0x139, 0x147, 2, 1},  {0x14A, 0x176, 2, 1},  {0x179, 0x17D, 2, 1}, {0x391, 0x3AB, 1, 32},
        {0x400, 0x40F, 1, 80}, {0x410, 0x42F, 1, 32},
    };
    if (code >= 'a' && code <= 'z')
        return code;
    for (size_t i = 0; i < sizeof capitals / sizeof *capitals && code >= capitals[i].first; i++) {
        if (code <= capitals[i].last && (code - capitals[i].first) % capitals[i].step == 0)
            return code + capitals[i].offset;
    }
    return code;
}

bool slice_matches(Slice slice, const char *word)
{
    Slice other = slice_of(word);
    if (slice.length == other.length && memcmp(slice.bytes, word, slice.length) == 0)
        return true;
    while (slice.length > 0 && other.length > 0) {
        if (lower_case(narrowed(slice_take_character(&slice))) !=
            lower_case(narrowed(slice_take_character(&other))))
            return false;
    }
    return slice.length == other.length;
}
