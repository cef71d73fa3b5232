/* Recognises a file's encoding, and has iconv convert it. */
#include "encoding.h"

#include <iconv.h>
#include <stdlib.h>

/* One byte of Windows-1252 can become three of UTF-8. */
enum { MOST_GROWTH = 3 };

const char *encoding_utf16_kind(Slice bytes)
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

static Decoded convert(Slice bytes, const char *encoding)
{
    Decoded decoded = {.text = slice_of("")};
    iconv_t converter = iconv_open("UTF-8", encoding);
    if ((intptr_t)converter == -1)
        return decoded;
    size_t room = bytes.length * MOST_GROWTH;
    decoded.storage = malloc(room);
    if (decoded.storage) {
        char *in = (char *)bytes.bytes; /* iconv() only reads it, though its type does not say so */
        char *out = decoded.storage;
        decoded.is_text = iconv(converter, &in, &bytes.length, &out, &room) != (size_t)-1;
        decoded.text = (Slice){decoded.storage, (size_t)(out - decoded.storage)};
    }
    iconv_close(converter);
    return decoded;
}

Decoded encoding_decode(Slice bytes)
{
    const char *encoding = encoding_utf16_kind(bytes);
    if (!encoding && is_windows_1252(bytes))
        encoding = "WINDOWS-1252";
    Decoded decoded = encoding ? convert(bytes, encoding) : (Decoded){bytes, true, NULL};
    slice_take_prefix(&decoded.text, BYTE_ORDER_MARK);

    for (Slice rest = decoded.text; rest.length > 0;) {
        const size_t offset = decoded.text.length - rest.length;
        const uint32_t code = slice_take_character(&rest);
        if (code == 0 || code == BROKEN_UTF8)
            return (Decoded){slice_head(decoded.text, offset), false, decoded.storage};
    }
    return decoded;
}
