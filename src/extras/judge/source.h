/* What can be told from a pupil's files without running them. */
#pragma once

#include "paths.h"

/* The file's first megabyte, without a byte order mark. It is empty if it cannot be read, ends with
 * a NUL, and lasts until the next call. */
Slice source_read(const char *path);

/* The first group of the pattern's first match in the file; empty if there is none. */
Phrase source_search(const char *path, const char *pattern);

/* Whether it is in a compiled language, and defines main. */
bool source_has_main(const char *path);

/* The one of these that starts the program. NULL if that is not clear. */
const char *source_choose_main(const Paths *sources);
