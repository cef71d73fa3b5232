/* Recognises a file's encoding, and has iconv convert it. */
#include "hilo/store/files.h"

#include <iconv.h>
#include <stdlib.h>

/* One byte of Windows-1252 can become three of UTF-8. */
enum { MOST_GROWTH = 3 };

static const char *utf16_kind(Slice bytes)
{
    if (bytes.length < 2)
        return NULL;
    const uint8_t first = (uint8_t)bytes.bytes[0];
    const uint8_t second = (uint8_t)bytes.bytes[1];
    /* Without a byte-order mark, the zero half of the first letter gives it away. */
    if ((first == 0xFF && second == 0xFE) || (first != 0 && second == 0))
        return "UTF-16LE";
    if ((first == 0xFE && second == 0xFF) || (first == 0 && second != 0))
        return "UTF-16BE";
    return NULL;
}

/* A file that holds good UTF-8 beside a broken byte is damaged, and not in an old encoding. */
static bool is_windows_1252(Slice bytes)
{
    bool has_broken_utf8 = false;
    while (bytes.length > 0) {
        const uint32_t code = slice_take_character(&bytes);
        if (code == BROKEN_UTF8)
            has_broken_utf8 = true;
        else if (code >= 0x80)
            return false;
    }
    return has_broken_utf8;
}

char *encoding_to_utf8(Slice bytes, Slice tail, size_t *length)
{
    const char *encoding = utf16_kind(bytes);
    if (!encoding && !is_windows_1252(bytes))
        return NULL;
    iconv_t converter = iconv_open("UTF-8", encoding ? encoding : "WINDOWS-1252");
    if ((intptr_t)converter == -1)
        return NULL;
    size_t space = bytes.length * MOST_GROWTH;
    char *text = malloc(space + tail.length + 1);
    char *in = (char *)bytes.bytes; /* iconv() only reads it, though its type does not say so */
    char *out = text;
    if (text && iconv(converter, &in, &bytes.length, &out, &space) != (size_t)-1) {
        memcpy(out, tail.bytes, tail.length);
        *length = (size_t)(out - text) + tail.length;
    } else {
        free(text);
        text = NULL;
    }
    iconv_close(converter);
    return text;
}
