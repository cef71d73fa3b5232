/* Integers as people type them. Guesses, options and files are all read by this one function. */
#pragma once

#include "hilo/base/slice.h"

/* A larger number reads as this one. It is past every limit, so nothing wraps round into range. */
enum { NUMBER_HUGE = 2000000000 };

/* Accepts blanks around the number, a sign, leading zeros, commas in groups of three, and the
 * digits and minus signs of Asian and Arabic keyboards. */
bool number_parse(Slice text, int32_t *number);
