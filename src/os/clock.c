/* Reads the system's two clocks. */
#include "hilo/os/os.h"

#include <time.h>

Moment clock_now(void)
{
    const time_t now = time(NULL);
    struct tm local = {0};
    tzset(); /* localtime_r() need not notice that the zone has changed */
    localtime_r(&now, &local);
    return (Moment){{local.tm_year + 1900, local.tm_mon + 1, local.tm_mday},
                    local.tm_hour,
                    local.tm_min,
                    local.tm_sec,
                    (int32_t)(local.tm_gmtoff / 60)};
}

int64_t clock_milliseconds(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (int64_t)now.tv_sec * 1000 + now.tv_nsec / 1000000;
}
