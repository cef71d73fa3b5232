/* Adds up the history, and looks at the attempts that are left. */
#include "past.h"

#include "hilo/store/attempts.h"
#include "hilo/store/history.h"

typedef struct {
    Past *past;
    bool out_of_memory;
} Tallying;

static void add_to_past(const Record *record, void *context)
{
    Tallying *tallying = context;
    Past *past = tallying->past;
    if (!tallies_add(&past->tallies, record, moment_instant(record->finished)))
        tallying->out_of_memory = true;
    if (date_number(record->daily) == date_number(past->as_of)) {
        past->daily_stage = record->won ? DAILY_WON : DAILY_LOST;
        past->daily_guesses = record->guesses;
    }
}

bool past_read_history(const char *path, Past *past)
{
    Tallying tallying = {.past = past};
    const bool read = history_read(path, add_to_past, &tallying, &past->warning);
    tallies_sort(&past->tallies);
    if (!tallying.out_of_memory)
        return read;
    text_clear(&past->warning);
    return refuse(&past->warning, "there is not enough memory to count every round");
}

void past_read(const Files *files, Date today, Past *past, Attempt *room)
{
    past->as_of = today;
    past_read_history(files->history, past);
    if (!files->attempts)
        return;
    const Date yesterday = date_before(today);
    past->yesterday_is_unfinished =
        attempts_load(files->attempts, attempts_name(yesterday, (Rng){0}).s, room, &(Text){0}) &&
        !day_set_has(&past->tallies.dailies_played, date_number(yesterday));
    if (past->daily_stage == DAILY_NOT_BEGUN &&
        attempts_load(files->attempts, attempts_name(today, (Rng){0}).s, room, &(Text){0})) {
        static const DailyStage stages[] = {
            [ROUND_OPEN] = DAILY_BEGUN, [ROUND_WON] = DAILY_WON, [ROUND_LOST] = DAILY_LOST};
        past->daily_stage = stages[round_outcome(&room->round)];
        past->daily_guesses = room->round.count;
    }
}
