/* The lock that readers and writers of the history share. */
#include "history_file.h"

#include <errno.h>
#include <sys/file.h>
#include <time.h>

enum { PATIENCE_MS = 2000 };

bool history_lock(int file, int kind)
{
    const struct timespec millisecond = {.tv_nsec = 1000000};
    for (int32_t waited = 0; waited < PATIENCE_MS; waited++) {
        if (flock(file, kind | LOCK_NB) == 0)
            return true;
        if (errno != EWOULDBLOCK)
            break;
        nanosleep(&millisecond, NULL);
    }
    return false;
}
