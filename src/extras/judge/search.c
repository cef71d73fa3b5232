/* Keeps the last pattern compiled, since that of --guess is used many times in each turn. */
#include "search.h"

#include <err.h>
#include <stdlib.h>

Slice search(const char *text, const char *pattern, int flags)
{
    static const char *last_pattern;
    static regex_t compiled;
    if (last_pattern && last_pattern != pattern)
        regfree(&compiled);
    if (last_pattern != pattern && regcomp(&compiled, pattern, REG_EXTENDED | flags) != 0)
        errx(EXIT_FAILURE, "cannot search for %s", pattern); /* or a verdict would be wrong */
    last_pattern = pattern;
    regmatch_t groups[2];
    if (regexec(&compiled, text, 2, groups, 0) != 0 || groups[1].rm_so < 0)
        return slice_of("");
    return (Slice){text + groups[1].rm_so, (size_t)(groups[1].rm_eo - groups[1].rm_so)};
}
