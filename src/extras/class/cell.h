/* Text in a column of a table. */
#pragma once

#include "hilo/base/text.h"

/* The text in at most so many columns, cut short with "..." if need be. */
Text cell_of(const char *text, int32_t width);
