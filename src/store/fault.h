/* One way to word trouble with a file: "path:line: cause". */
#pragma once

#include "hilo/base/text.h"

/* A line of 0 is left out. Returns false, like refuse(). */
static inline bool refuse_file(Text *why, const char *path, int32_t line, const char *cause)
{
    text_add_harmless(why, slice_of(path));
    if (line > 0)
        text_add(why, ":%d", line);
    return refuse(why, ": %s", cause);
}
