/* A view of bytes that someone else owns. Input comes as slices, since it may hold a NUL. */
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

/* Nearly all that hilo reads is below this, and needs no look into Unicode's tables. */
enum { PAST_ASCII = 0x80 };

#define BYTE_ORDER_MARK "\xEF\xBB\xBF"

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

static inline bool slice_equals(Slice slice, const char *text)
{
    return slice.length == strlen(text) && memcmp(slice.bytes, text, slice.length) == 0;
}

typedef struct {
    uint32_t code, length;
} Character;

Character slice_decode(Slice slice);

/* Removes the first character, and returns its code point. */
static inline uint32_t slice_take_character(Slice *slice)
{
    const uint8_t first = (uint8_t)slice->bytes[0];
    const Character character = first < PAST_ASCII ? (Character){first, 1} : slice_decode(*slice);
    *slice = slice_from(*slice, character.length);
    return character.code;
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
    size_t length = 0;
    while (length < slice->length && slice->bytes[length] != separator)
        length++;
    const Slice field = slice_head(*slice, length);
    *slice = slice_from(*slice, length + (length < slice->length));
    return field;
}

/* Removes and returns the next line, whether LF, CR LF or CR ends it. */
Slice slice_take_line(Slice *text);

Slice slice_trim_unicode(Slice slice);

/* Without the blanks at either end, no-break and ideographic spaces included. */
static inline Slice slice_trim(Slice slice)
{
    const bool has_visible_ends = slice.length > 0 && (int8_t)slice.bytes[0] > ' ' &&
                                  (int8_t)slice.bytes[slice.length - 1] > ' ';
    return has_visible_ends ? slice : slice_trim_unicode(slice);
}

/* Whether the two read the same. Letter case, width, invisible characters and the way that an
 * accent is encoded make no difference. */
bool slice_matches(Slice slice, const char *word);

/* ASCII for the full-width forms that East Asian keyboards type; any other code as it is. */
uint32_t character_narrowed(uint32_t code);

/* number.c: integers as people type them, for guesses, options and files alike */

/* A larger number reads as this one. It is past every limit, so nothing wraps round into range. */
enum { NUMBER_HUGE = 2000000000 };

/* Accepts blanks around the number, a sign, leading zeros, commas in groups of three, and the
 * digits and minus signs of Asian and Arabic keyboards. */
bool number_parse(Slice text, int32_t *number);
