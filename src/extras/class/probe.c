/* A page tests its link with ENQ and DEL. A terminal that is editing a line answers that by its
 * echo, and keeps neither. The full screen edits no lines, so there it is answered here. */
#include "visit.h"

#include <stdio.h>

#include "loop.h"

static size_t answer_probes(char *bytes, size_t length)
{
    size_t kept = 0;
    for (Slice rest = {bytes, length}; rest.length > 0;) {
        if (!slice_take_prefix(&rest, "\005\177")) {
            bytes[kept++] = rest.bytes[0];
            rest = slice_from(rest, 1);
        }
    }
    if (kept < length) {
        putchar('\0');
        fflush(stdout);
    }
    return kept;
}

void probe_answer_from_now_on(void)
{
    loop_filter_input(answer_probes);
}
