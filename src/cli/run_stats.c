/* hilo stats: the all-time figures. */
#include "run.h"

#include <stdlib.h>

#include "hilo/plain/reports.h"
#include "hilo/store/paths.h"
#include "world.h"

Status run_stats(Call *call)
{
    char *path = path_of_history();
    Tallies tallies = {0};
    const bool read = !path || world_tally_history(path, &tallies, &call->why);
    if (read)
        plain_print_all_time(&tallies, path != NULL, world_now().date);
    tallies_clear(&tallies);
    free(path);
    return read ? STATUS_OK : STATUS_FAILED;
}
