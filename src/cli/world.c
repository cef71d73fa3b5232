/* Serves the controller's requests, and tells it the time. */
#include "world.h"

#include <time.h>
#include <unistd.h>
#ifdef __APPLE__ /* the one system whose <unistd.h> lacks getentropy() */
#include <sys/random.h>
#endif

#include "hilo/store/history.h"

Moment world_now(void)
{
    struct tm local = {0};
    localtime_r(&(time_t){time(NULL)}, &local);
    return (Moment){{local.tm_year + 1900, local.tm_mon + 1, local.tm_mday},
                    local.tm_hour,
                    local.tm_min,
                    local.tm_sec,
                    (int32_t)(local.tm_gmtoff / 60)};
}

bool world_random_seed(uint64_t *seed)
{
    return getentropy(seed, sizeof *seed) == 0;
}

typedef struct {
    Tallies *tallies;
    bool out_of_memory;
} Tallying;

static void add_to_tallies(const Record *record, void *context)
{
    Tallying *tallying = context;
    if (!tallies_add(tallying->tallies, record, moment_instant(record->finished)))
        tallying->out_of_memory = true;
}

bool world_tally_history(const char *history_path, Tallies *tallies, Text *trouble)
{
    Tallying tallying = {.tallies = tallies};
    const bool read = history_read(history_path, add_to_tallies, &tallying, trouble);
    tallies_sort(tallies);
    if (!tallying.out_of_memory)
        return read;
    text_clear(trouble);
    return refuse(trouble, "there is not enough memory to count every round");
}

static void serve(const WorldRequest *request, WorldReply *reply, const void *context)
{
    const char *history_path = context;
    if (request->kind == WORLD_SAVE_ROUND)
        reply->daily_was_played = history_append(history_path, &request->round, &reply->trouble) ==
                                  HISTORY_HAS_THAT_DAILY;
    else if (request->kind == WORLD_FIND_DAILY)
        reply->daily_was_played = history_has_daily(history_path, request->round.daily);
    else
        world_tally_history(history_path, &reply->tallies, &reply->trouble);
}

World world_with_history(const char *history_path)
{
    return (World){world_now, serve, history_path};
}
