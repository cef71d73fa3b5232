/* Walks, trims and compares UTF-8. utf8proc knows Unicode, and needs no locale to do so. */
#include "hilo/base/slice.h"

#include <assert.h>
#include <utf8proc.h>

Character slice_decode(Slice slice)
{
    assert(slice.length > 0);
    int32_t code = 0;
    const utf8proc_ssize_t length =
        utf8proc_iterate((const uint8_t *)slice.bytes, (utf8proc_ssize_t)slice.length, &code);
    return length > 0 ? (Character){(uint32_t)code, (uint32_t)length} : (Character){BROKEN_UTF8, 1};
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

Slice slice_trim_unicode(Slice slice)
{
    Slice trimmed = slice_head(slice, 0);
    while (slice.length > 0) {
        if (!is_blank(slice_take_character(&slice)))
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

/* Space for any name: no character folds to more than six code points for each of its bytes. */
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
    /* Folding is slow, and two ASCII letters that differ in more than case settle it. */
    size_t same = 0;
    while (same < slice.length && word[same] != '\0' && slice.bytes[same] == word[same])
        same++;
    const uint8_t ours = same < slice.length ? (uint8_t)slice.bytes[same] : 0;
    const uint8_t theirs = (uint8_t)word[same];
    if (same == slice.length && theirs == 0)
        return true;
    if (ours < PAST_ASCII && theirs < PAST_ASCII && (ours | 0x20U) != (theirs | 0x20U))
        return false;

    int32_t a[LONGEST_FOLDED];
    int32_t b[LONGEST_FOLDED];
    const utf8proc_ssize_t count = fold(slice, a);
    return count >= 0 && count == fold(slice_of(word), b) &&
           memcmp(a, b, (size_t)count * sizeof *a) == 0;
}
