/* Walks, trims and compares UTF-8. The C library's versions depend on the locale, so they would
 * make the engine impure. */
#include "hilo/base/slice.h"

#include <assert.h>

Slice slice_of(const char *string)
{
    return (Slice){string, strlen(string)};
}

Slice slice_head(Slice slice, size_t length)
{
    return (Slice){slice.bytes, length};
}

Slice slice_from(Slice slice, size_t offset)
{
    return (Slice){slice.bytes + offset, slice.length - offset};
}

static bool is_continuation(char byte)
{
    return ((uint8_t)byte & 0xC0U) == 0x80;
}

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
        if (!is_continuation(slice.bytes[i]))
            return BROKEN_UTF8;
        code = code << 6U | ((uint8_t)slice.bytes[i] & 0x3FU);
    }
    const bool surrogate = code >= 0xD800 && code <= 0xDFFF;
    return code < smallest_of_length[*length] || code > 0x10FFFF || surrogate ? BROKEN_UTF8 : code;
}

uint32_t slice_take_character(Slice *slice)
{
    assert(slice->length > 0);
    size_t length = 1;
    const uint8_t first = (uint8_t)slice->bytes[0];
    const uint32_t code = first < 0x80 ? first : decode_sequence(*slice, &length);
    *slice = slice_from(*slice, code == BROKEN_UTF8 ? 1 : length);
    return code;
}

bool slice_take_prefix(Slice *slice, const char *prefix)
{
    const size_t length = strlen(prefix);
    if (slice->length < length || memcmp(slice->bytes, prefix, length) != 0)
        return false;
    *slice = slice_from(*slice, length);
    return true;
}

Slice slice_take_field(Slice *slice, char separator)
{
    const char *end = memchr(slice->bytes, separator, slice->length);
    const Slice field = end ? slice_head(*slice, (size_t)(end - slice->bytes)) : *slice;
    *slice = slice_from(*slice, field.length + (end ? 1 : 0));
    return field;
}

static bool is_blank(uint32_t code)
{
    return code == ' ' || code == '\t' || code == '\r' || code == 0xA0 || code == 0x202F ||
           code == 0x3000;
}

/* The length of the blank that the slice starts with, or 0. */
static size_t blank_length(Slice slice)
{
    Slice rest = slice;
    const bool blank = rest.length > 0 && is_blank(slice_take_character(&rest));
    return blank ? slice.length - rest.length : 0;
}

Slice slice_trim(Slice slice)
{
    for (size_t blank = 0; (blank = blank_length(slice)) > 0;)
        slice = slice_from(slice, blank);
    while (slice.length > 0) {
        size_t last = slice.length - 1;
        while (last > 0 && is_continuation(slice.bytes[last]))
            last--;
        if (last + blank_length(slice_from(slice, last)) < slice.length)
            break;
        slice.length = last;
    }
    return slice;
}

uint32_t character_narrowed(uint32_t code)
{
    const uint32_t offset = 0xFEE0;
    return code > ' ' + offset && code <= '~' + offset ? code - offset : code;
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
    for (size_t i = 0; i < sizeof capitals / sizeof *capitals && code >= capitals[i].first; i++) {
        if (code <= capitals[i].last && (code - capitals[i].first) % capitals[i].step == 0)
            return code + capitals[i].offset;
    }
    return code;
}

static uint32_t take_folded(Slice *slice)
{
    return lower_case(character_narrowed(slice_take_character(slice)));
}

/* Takes the slice off the start of `word`, if it is there. */
static bool take_match(Slice *word, Slice slice)
{
    while (slice.length > 0) {
        if (word->length == 0 || take_folded(&slice) != take_folded(word))
            return false;
    }
    return true;
}

bool slice_matches(Slice slice, const char *word)
{
    Slice rest = slice_of(word);
    const bool is_the_same =
        slice.length == rest.length && memcmp(slice.bytes, word, slice.length) == 0;
    return is_the_same || (take_match(&rest, slice) && rest.length == 0);
}

bool slice_begins(Slice slice, const char *word)
{
    Slice rest = slice_of(word);
    return take_match(&rest, slice);
}

uint64_t slice_hash(Slice slice)
{
    uint64_t hash = 0;
    while (slice.length > 0)
        hash = (hash + take_folded(&slice)) * UINT64_C(0x9E3779B97F4A7C15);
    return hash ^ hash >> 32U;
}
