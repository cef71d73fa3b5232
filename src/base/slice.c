/* Walks, trims and compares UTF-8. utf8proc knows Unicode, and needs no locale to do so. */
#include "hilo/base/slice.h"

#include <assert.h>
#include <utf8proc.h>

uint32_t slice_take_character(Slice *slice)
{
    assert(slice->length > 0);
    int32_t code = 0;
    const utf8proc_ssize_t length =
        utf8proc_iterate((const uint8_t *)slice->bytes, (utf8proc_ssize_t)slice->length, &code);
    *slice = slice_from(*slice, length > 0 ? (size_t)length : 1);
    return length > 0 ? (uint32_t)code : BROKEN_UTF8;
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

Slice slice_take_line(Slice *text)
{
    size_t length = 0;
    while (length < text->length && text->bytes[length] != '\n' && text->bytes[length] != '\r')
        length++;
    const Slice line = slice_head(*text, length);
    *text = slice_from(*text, length);
    slice_take_prefix(text, "\r");
    slice_take_prefix(text, "\n");
    return line;
}

static bool is_blank(uint32_t code)
{
    return code == '\t' || code == '\r' || utf8proc_category((int32_t)code) == UTF8PROC_CATEGORY_ZS;
}

Slice slice_trim(Slice slice)
{
    Slice trimmed = slice_head(slice, 0);
    while (slice.length > 0) {
        const bool blank = is_blank(slice_take_character(&slice));
        if (!blank)
            trimmed.length = (size_t)(slice.bytes - trimmed.bytes);
        else if (trimmed.length == 0)
            trimmed.bytes = slice.bytes;
    }
    return trimmed;
}

uint32_t character_narrowed(uint32_t code)
{
    int32_t narrow = (int32_t)code;
    if (utf8proc_get_property(narrow)->decomp_type == UTF8PROC_DECOMP_TYPE_WIDE)
        utf8proc_decompose_char(narrow, &narrow, 1, UTF8PROC_DECOMPOSE | UTF8PROC_COMPAT, NULL);
    return (uint32_t)narrow;
}

/* Room for any name: no character folds to more than six code points for each of its bytes. */
enum { LONGEST_FOLDED = 1024 };

/* Returns how many code points the text folds to; negative if it is broken or too long. */
static utf8proc_ssize_t fold(Slice text, int32_t folded[LONGEST_FOLDED])
{
    const utf8proc_ssize_t count = utf8proc_decompose(
        (const uint8_t *)text.bytes, (utf8proc_ssize_t)text.length, folded, LONGEST_FOLDED,
        UTF8PROC_DECOMPOSE | UTF8PROC_COMPAT | UTF8PROC_CASEFOLD | UTF8PROC_IGNORE);
    return count <= LONGEST_FOLDED ? count : -1;
}

bool slice_matches(Slice slice, const char *word)
{
    if (slice_equals(slice, word))
        return true;
    int32_t a[LONGEST_FOLDED];
    int32_t b[LONGEST_FOLDED];
    const utf8proc_ssize_t count = fold(slice, a);
    return count >= 0 && count == fold(slice_of(word), b) &&
           memcmp(a, b, (size_t)count * sizeof *a) == 0;
}

bool slice_begins(Slice slice, const char *word)
{
    int32_t a[LONGEST_FOLDED];
    int32_t b[LONGEST_FOLDED];
    const utf8proc_ssize_t count = fold(slice, a);
    return count >= 0 && count <= fold(slice_of(word), b) &&
           memcmp(a, b, (size_t)count * sizeof *a) == 0;
}

uint64_t slice_hash(Slice slice)
{
    int32_t folded[LONGEST_FOLDED];
    const utf8proc_ssize_t count = fold(slice, folded);
    uint64_t hash = 0;
    for (utf8proc_ssize_t i = 0; i < count; i++)
        hash = (hash + (uint32_t)folded[i]) * UINT64_C(0x9E3779B97F4A7C15);
    return hash ^ hash >> 32U;
}
