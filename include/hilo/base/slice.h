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

/* Removes the first character, and returns its code point. */
uint32_t slice_take_character(Slice *slice);

/* Removes `prefix` if the slice starts with it. */
bool slice_take_prefix(Slice *slice, const char *prefix);

/* Removes and returns everything before the next `separator`, which is dropped. */
Slice slice_take_field(Slice *slice, char separator);

/* Removes and returns the next line, whether LF, CR LF or CR ends it. */
Slice slice_take_line(Slice *text);

/* Without the blanks at either end, no-break and ideographic spaces included. */
Slice slice_trim(Slice slice);

/* Whether the two read the same. Letter case, width, invisible characters and the way that an
 * accent is encoded make no difference. */
bool slice_matches(Slice slice, const char *word);

/* Whether the word starts with the slice, compared in the same way. */
bool slice_begins(Slice slice, const char *word);

/* Slices that match have the same hash. */
uint64_t slice_hash(Slice slice);

/* ASCII for the full-width forms that East Asian keyboards type; any other code as it is. */
uint32_t character_narrowed(uint32_t code);
