/* A count on the command line. */
#pragma once

#include "hilo/base/span.h"
#include "hilo/base/text.h"

/* Reads a number from 1 to `most`. `what` names it in the refusal. */
static inline bool count_read(const char *what, const char *value, int32_t most, int32_t *count,
                              Text *why)
{
    return (number_parse(slice_of(value), count) && span_holds((Span){1, most}, *count)) ||
           refuse(why, "%s should be from 1 to %d, not \"%s\"", what, most,
                  phrase_quoting(slice_of(value)).s);
}
