/* Runs the controller's errands, and tells it the time. */
#include "world.h"

#include <sys/random.h>
#include <time.h>

#include "hilo/store/history.h"

static Moment local_time(time_t time)
{
    struct tm local = {0};
    localtime_r(&time, &local);
    return (Moment){{local.tm_year + 1900, local.tm_mon + 1, local.tm_mday},
                    local.tm_hour,
                    local.tm_min,
                    local.tm_sec,
                    (int32_t)(local.tm_gmtoff / 60)};
}

Moment outside_now(void)
{
    /* This is asked for every key, and the time zone's rules can only change by the minute. */
    static time_t minute_began = -1;
    static Moment moment;
    const time_t now = time(NULL);
    if (minute_began != now - now % 60) {
        minute_began = now - now % 60;
        moment = local_time(minute_began);
    }
    moment.second = (int32_t)(now - minute_began);
    return moment;
}

bool outside_random_seed(uint64_t *seed)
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
    if (!tallies_add(tallying->tallies, record))
        tallying->out_of_memory = true;
}

bool outside_tally_history(const char *history_path, Tallies *tallies, Text *trouble)
{
    Tallying tallying = {.tallies = tallies};
    const bool read = history_read(history_path, add_to_tallies, &tallying, trouble);
    if (!tallying.out_of_memory)
        return read;
    text_clear(trouble);
    return refuse(trouble, "there is not enough memory to count every round");
}

static void save_round(App *app, const char *history_path)
{
    const Record record = play_record(&app->play, app->now);
    Text cause = {0};
    const Saving saving = history_append(history_path, &record, &cause);
    if (saving == HISTORY_SAVED)
        app_round_saved(app);
    else if (saving == HISTORY_HAS_THAT_DAILY)
        app_daily_was_played(app);
    else
        app_saving_failed(app, cause.s);
}

static void run_errand(App *app, const void *context)
{
    const char *history_path = context;
    if (app->errand == ERRAND_SAVE_ROUND)
        save_round(app, history_path);
    else if (app->errand == ERRAND_READ_HISTORY)
        outside_tally_history(history_path, &app->all_time, &app->all_time_warning);
    else if (app->errand == ERRAND_LOOK_UP_DAILY &&
             history_has_daily(history_path, app->play.daily))
        app_daily_was_played(app);
}

World outside_world(const char *history_path)
{
    return (World){outside_now, run_errand, history_path};
}
