/* A pattern is compiled for each search, which is cheap beside starting a program. */
#include "search.h"

#include <stdio.h>
#include <stdlib.h>

Slice search(const char *text, const char *pattern, int flags)
{
    regex_t compiled;
    regmatch_t groups[2];
    if (regcomp(&compiled, pattern, REG_EXTENDED | flags) != 0) {
        fprintf(stderr, "hilo: cannot search for %s\n", pattern);
        exit(EXIT_FAILURE); /* to go on would give a wrong verdict */
    }
    const bool is_found = regexec(&compiled, text, 2, groups, 0) == 0;
    regfree(&compiled);
    return is_found ? slice_from((Slice){text, (size_t)groups[1].rm_eo}, (size_t)groups[1].rm_so)
                    : slice_of("");
}
