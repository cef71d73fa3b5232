/* Searches with POSIX extended expressions. A pattern must be valid, and never change. */
#pragma once

#include <regex.h>

#include "hilo/base/slice.h"

/* What the first group holds in the first match, or else nothing. `flags` go to regcomp(). */
Slice search(const char *text, const char *pattern, int flags);
