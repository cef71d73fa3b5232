/* hilo stats: the all-time figures. */
#include "run.h"

#include <stdlib.h>

#include "hilo/plain/reports.h"
#include "hilo/store/paths.h"
#include "world.h"

Status run_stats(Text *why)
{
    char *path = path_of_history();
    Tallies tallies = {0};
    const bool read = !path || outside_tally_history(path, &tallies, why);
    if (read)
        plain_print_all_time(&tallies, path != NULL, outside_now().date);
    tallies_clear(&tallies);
    free(path);
    return read ? STATUS_OK : STATUS_FAILED;
}
