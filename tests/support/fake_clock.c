/* Preloaded into the program under test: the time is what the file ~/clock says, in seconds. */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

time_t time(time_t *copy)
{
    char text[4096];
    snprintf(text, sizeof text, "%s/clock", getenv("HOME"));
    FILE *file = fopen(text, "r");
    if (!file || !fgets(text, sizeof text, file))
        abort();
    fclose(file);
    const time_t now = strtoll(text, NULL, 10);
    return copy ? *copy = now : now;
}
