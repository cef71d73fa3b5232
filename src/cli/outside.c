/* Runs the controller's errands, and tells it the time. */
#include "outside.h"

#include <sys/random.h>
#include <time.h>

#include "hilo/store/history.h"

Moment outside_now(void)
{
    const time_t now = time(NULL);
    struct tm local = {0};
    localtime_r(&now, &local);
    return (Moment){{local.tm_year + 1900, local.tm_mon + 1, local.tm_mday},
                    local.tm_hour,
                    local.tm_min,
                    local.tm_sec,
                    (int32_t)(local.tm_gmtoff / 60)};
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
    Text warning = {0};
    text_add(&warning, "this round was not saved: ");
    const Saving saving = history_append(history_path, &record, &warning);
    if (saving == HISTORY_FAILED)
        app_saving_failed(app, warning.s);
    if (saving == HISTORY_HAS_THAT_DAILY) {
        text_add(&warning, "another window finished the puzzle first");
        app_warn(app, warning.s);
    }
}

static void read_history(App *app, const char *history_path)
{
    Text trouble = {0};
    outside_tally_history(history_path, &app->all_time, &trouble);
    app_warn(app, trouble.s);
}

static void run_errand(App *app, const void *context)
{
    const char *history_path = context;
    if (app->errand == ERRAND_SAVE_ROUND)
        save_round(app, history_path);
    else if (app->errand == ERRAND_READ_HISTORY)
        read_history(app, history_path);
    else if (app->errand == ERRAND_LOOK_UP_DAILY &&
             history_has_daily(history_path, app->play.daily))
        app_daily_was_played(app);
}

World outside_world(const char *history_path)
{
    return (World){outside_now, run_errand, history_path};
}
