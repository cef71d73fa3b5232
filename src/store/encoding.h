/* Text files as editors save them, turned into UTF-8. */
#pragma once

#include "hilo/base/slice.h"

/* Converts UTF-16 or Windows-1252, followed by a `tail` that is UTF-8 already. NULL if the bytes
 * are neither. The caller frees the result, which has room for one more byte. */
char *encoding_to_utf8(Slice bytes, Slice tail, size_t *length);
