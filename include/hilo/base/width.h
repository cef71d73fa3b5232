/* How many columns text takes on a terminal. */
#pragma once

#include "hilo/base/slice.h"

int32_t width_of_character(uint32_t code);
int32_t width_of(Slice text);

/* Removes and returns the next line of text that is wrapped to `width`. */
Slice wrap_take_line(Slice *text, int32_t width);
int32_t wrap_count_lines(Slice text, int32_t width);
