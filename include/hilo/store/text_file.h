/* The one way in which the store reads a file, and words the trouble with one. */
#pragma once

#include "hilo/base/text.h"

typedef struct {
    Slice text; /* in UTF-8 if it is text at all, and with no byte-order mark, and a NUL after it */
    size_t bytes_read;
    char *storage; /* the caller frees it */
} FileText;

/* Reads on from where the file stands, up to so many bytes. Returns 0, or the error's number. */
int file_read_text(int file, size_t most, FileText *result);

/* Adds "path:line: cause", without a line of 0. Returns false, like refuse(). */
bool refuse_file(Text *why, const char *path, int32_t line, const char *cause);
