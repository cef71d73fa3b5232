/* Adds rounds up, level by level: counts, streaks, the histogram and the five best wins. */
#include "hilo/engine/tally.h"

#include <stdio.h>
#include <stdlib.h>

static bool pools_all_sizes(const char *level, const Rules *rules)
{
    return rules->has_tolls && !level_is_custom(level);
}

static const Rules any_board = {.evasive = true, .has_tolls = true};

/* By the rules alone: few levels share those, and names would have to be folded first. */
static Tally **bucket_of(const Tallies *tallies, const Rules *rules)
{
    const int32_t fields[] = {rules->min, rules->max, rules->tries, rules->lies, rules->evasive};
    uint64_t hash = 0;
    for (int32_t i = 0; i < COUNT_OF(fields); i++)
        hash = (hash + (uint32_t)fields[i]) * UINT64_C(0x9E3779B97F4A7C15);
    return &tallies->buckets[(hash >> 32U) % tallies->capacity];
}

Tally *tallies_find(const Tallies *tallies, const char *level, const Rules *rules)
{
    rules = pools_all_sizes(level, rules) ? &any_board : rules;
    Tally *tally = tallies->count > 0 ? *bucket_of(tallies, rules) : NULL;
    while (tally &&
           !(rules_equal(&tally->rules, rules) && slice_matches(slice_of(level), tally->level)))
        tally = tally->next_in_bucket;
    return tally;
}

int32_t tally_best_score(const Tally *tally)
{
    return tally && tally->won > 0 ? tally->high_scores[0].score : 0;
}

static void insert(Tallies *tallies, Tally *tally)
{
    Tally **bucket = bucket_of(tallies, &tally->rules);
    tally->next_in_bucket = *bucket;
    *bucket = tallies->all[tallies->count++] = tally;
}

static bool grow(Tallies *tallies)
{
    const Tallies old = *tallies;
    const size_t capacity = 2 * old.capacity + 16;
    Tally **both = calloc(2 * capacity, sizeof(Tally *));
    if (!both)
        return false;
    tallies->all = both;
    tallies->buckets = both + capacity;
    tallies->count = 0;
    tallies->capacity = capacity;
    for (size_t i = 0; i < old.count; i++)
        insert(tallies, old.all[i]);
    free(old.all);
    return true;
}

static Tally *find_or_make(Tallies *tallies, const Record *record)
{
    Tally *tally = tallies_find(tallies, record->level, &record->rules);
    if (!tally && (tallies->count < tallies->capacity || grow(tallies)) &&
        (tally = calloc(1, sizeof *tally))) {
        snprintf(tally->level, sizeof tally->level, "%s", record->level);
        tally->has_all_sizes = pools_all_sizes(record->level, &record->rules);
        tally->rules = tally->has_all_sizes ? any_board : record->rules;
        tally->is_daily = date_is_set(record->daily);
        insert(tallies, tally);
    }
    return tally;
}

static bool outranks(const HighScore *newer, const HighScore *older)
{
    return newer->practice == older->practice ? newer->score > older->score : older->practice;
}

/* Returns the place that the win takes, or 0. */
static int32_t enter_high_score(Tally *tally, const HighScore *win)
{
    int32_t index = tally->high_score_count;
    for (; index > 0 && outranks(win, &tally->high_scores[index - 1]); index--) {
        if (index < HIGH_SCORES)
            tally->high_scores[index] = tally->high_scores[index - 1];
    }
    if (index == HIGH_SCORES)
        return 0;
    tally->high_scores[index] = *win;
    tally->high_score_count = smaller(tally->high_score_count + 1, HIGH_SCORES);
    return index + 1;
}

static int32_t length_of(const Record *record)
{
    return record->board.count > 0 ? record->board.count : record->guesses;
}

static void count_round(Tally *tally, const Record *record, Date today)
{
    if (!date_is_set(today) || date_number(record->finished.date) <= date_number(today))
        tally->ladder = ladder_after(tally->ladder, record);
    tally->played++;
    tally->streak = record->won ? tally->streak + 1 : 0;
    if (tally->streak > tally->best_streak)
        tally->best_streak = tally->streak;
    if (record->won) {
        tally->won++;
        tally->guesses_in_wins += record->guesses;
        tally->wins_in[smaller(length_of(record), HISTOGRAM_BARS) - 1]++;
    }
}

static bool add_daily(Tallies *tallies, const Record *record)
{
    const int32_t day = date_number(record->daily);
    return day == 0 || (day_set_add(&tallies->dailies_played, day) &&
                        (!record->won || day_set_add(&tallies->dailies_won, day)) &&
                        (!record->on_the_day || day_set_add(&tallies->dailies_on_the_day, day)));
}

const Tally *tallies_add(Tallies *tallies, const Record *record)
{
    Tally *tally = find_or_make(tallies, record);
    if (!tally || !add_daily(tallies, record))
        return NULL;
    const HighScore win = {record->score, length_of(record), record->hints, record->practice};
    tally->newest_place = record->won ? enter_high_score(tally, &win) : 0;
    if (!record->is_retry)
        count_round(tally, record, tallies->today);
    tally->newest = ++tallies->rounds;
    return tally;
}

static int newest_first(const void *first, const void *second)
{
    const Tally *a = *(Tally *const *)first;
    const Tally *b = *(Tally *const *)second;
    return (a->newest < b->newest) - (a->newest > b->newest);
}

void tallies_sort(Tallies *tallies)
{
    if (tallies->count > 0)
        qsort(tallies->all, tallies->count, sizeof(Tally *), newest_first);
}

DailyRun tallies_daily_run(const Tallies *tallies, Date today)
{
    const DaySet *played = &tallies->dailies_on_the_day;
    const int32_t last = date_number(today) - (day_set_has(played, date_number(today)) ? 0 : 1);
    DailyRun run = {0};
    for (int32_t day = played->extent.first; played->bits && day <= last; day++) {
        const bool counts = day_set_has(played, day) && day_set_has(&tallies->dailies_won, day);
        run.days = counts ? run.days + 1 : 0;
        run.best_days = larger(run.best_days, run.days);
    }
    return run;
}

Week tallies_week(const Tallies *tallies, Date date)
{
    Week week = {.weekday = date_weekday(date)};
    for (int32_t i = 0; i < DAYS_IN_A_WEEK; i++) {
        const int32_t day = date_number(date) - week.weekday + i;
        if (day_set_has(&tallies->dailies_played, day))
            week.days[i] = day_set_has(&tallies->dailies_won, day) ? DAY_SOLVED : DAY_NOT_SOLVED;
    }
    return week;
}

void tallies_clear(Tallies *tallies)
{
    for (size_t i = 0; i < tallies->count; i++)
        free(tallies->all[i]);
    free(tallies->all);
    day_set_clear(&tallies->dailies_played);
    day_set_clear(&tallies->dailies_won);
    day_set_clear(&tallies->dailies_on_the_day);
    *tallies = (Tallies){0};
}
