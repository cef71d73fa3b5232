/* Preloaded into the program under test: the time is what the file ~/clock says, in seconds, and
 * the time zone is what ~/zone says, if there is one. */
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

enum { TEXT_BYTES = 4096 };

static bool read_line(const char *name, char text[TEXT_BYTES])
{
    snprintf(text, TEXT_BYTES, "%s/%s", getenv("HOME"), name);
    FILE *file = fopen(text, "r");
    if (!file)
        return false;
    const bool has_line = fgets(text, TEXT_BYTES, file) != NULL;
    fclose(file);
    return has_line;
}

time_t time(time_t *copy)
{
    char text[TEXT_BYTES];
    if (read_line("zone", text))
        setenv("TZ", text, true);
    if (!read_line("clock", text))
        abort();
    const time_t now = (time_t)strtoll(text, NULL, 10);
    return copy ? *copy = now : now;
}
