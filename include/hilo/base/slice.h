/* A view of bytes that someone else owns. Input comes as slices, since it may hold a NUL.
 * What is inline here runs for every field of a history, which may have millions. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

typedef struct {
    const char *bytes;
    size_t length;
} Slice;

/* What slice_take_character() gives for a byte that is not UTF-8. No character has this code. */
enum { BROKEN_UTF8 = 0x110000 };

static inline Slice slice_of(const char *string)
{
    return (Slice){string, strlen(string)};
}

static inline Slice slice_head(Slice slice, size_t length)
{
    return (Slice){slice.bytes, length};
}

static inline Slice slice_from(Slice slice, size_t offset)
{
    return (Slice){slice.bytes + offset, slice.length - offset};
}

/* slice_take_character(), for a slice that does not start with ASCII. */
uint32_t slice_take_sequence(Slice *slice);

/* Removes the first character from a slice that is not empty, and returns its code point. */
static inline uint32_t slice_take_character(Slice *slice)
{
    const uint8_t first = (uint8_t)slice->bytes[0];
    if (first >= 0x80)
        return slice_take_sequence(slice);
    *slice = slice_from(*slice, 1);
    return first;
}

/* ASCII for the full-width forms that East Asian keyboards type; any other code as it is. */
static inline uint32_t narrowed(uint32_t code)
{
    const uint32_t offset = 0xFEE0;
    return code > ' ' + offset && code <= '~' + offset ? code - offset : code;
}

/* Removes `prefix` if the slice starts with it. */
static inline bool slice_take_prefix(Slice *slice, const char *prefix)
{
    const size_t length = strlen(prefix);
    if (slice->length < length || memcmp(slice->bytes, prefix, length) != 0)
        return false;
    *slice = slice_from(*slice, length);
    return true;
}

/* Removes and returns everything before the next `separator`, which is dropped. */
static inline Slice slice_take_field(Slice *slice, char separator)
{
    const char *end = memchr(slice->bytes, separator, slice->length);
    const Slice field = end ? slice_head(*slice, (size_t)(end - slice->bytes)) : *slice;
    *slice = slice_from(*slice, field.length + (end ? 1 : 0));
    return field;
}

/* Without the blanks at one end, no-break and ideographic spaces included. */
Slice slice_trim_start(Slice slice);
Slice slice_trim_end(Slice slice);

static inline bool is_visible_ascii(char byte)
{
    return byte > ' ' && byte <= '~';
}

static inline Slice slice_trim(Slice slice)
{
    const bool is_trim = slice.length > 0 && is_visible_ascii(slice.bytes[0]) &&
                         is_visible_ascii(slice.bytes[slice.length - 1]);
    return is_trim ? slice : slice_trim_start(slice_trim_end(slice));
}

/* Compares in any width and letter case: Latin, Greek and Cyrillic, whatever the locale. */
bool slice_matches(Slice slice, const char *word);

#define BYTE_ORDER_MARK "\xEF\xBB\xBF"
