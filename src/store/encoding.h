/* Text files as editors save them, turned into UTF-8. */
#pragma once

#include "hilo/base/slice.h"

typedef struct {
    Slice text; /* without a byte-order mark; if not `is_text`, the part before the trouble */
    bool is_text;
    char *storage; /* the caller frees it */
} Decoded;

/* Reads UTF-8, UTF-16 and Windows-1252. The result may point into `bytes`. */
Decoded encoding_decode(Slice bytes);

/* The name of the byte order that a file starts in; NULL if it is not UTF-16. */
const char *encoding_utf16_kind(Slice bytes);
