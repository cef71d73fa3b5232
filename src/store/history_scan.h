/* Cuts the history into lines, and hands them on without looking at what they mean. */
#pragma once

#include <sys/types.h>

#include "hilo/base/slice.h"

typedef void LineVisitor(Slice line, void *context);

/* LF or CR ends a line, and so does the start of another round, as where two files were joined. */
Slice history_take_line(Slice *text);

/* Visits the lines in the first `size` bytes, in constant memory. On failure, errno has the cause.
 */
bool history_scan(int file, off_t size, LineVisitor *visit, void *context);

/* The same bytes all at once, in UTF-8. NULL on failure. The caller frees them. */
char *history_load(int file, off_t size, size_t *length);

bool history_is_utf16(int file);
