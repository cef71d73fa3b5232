/* Adds rounds up, level by level: counts, streaks, the histogram and the five best wins. */
#include "hilo/engine/tally.h"

#include <stdio.h>
#include <stdlib.h>

static bool counts_for(const Tally *tally, const char *level, const Rules *rules)
{
    return rules_equal(&tally->rules, rules) && slice_matches(slice_of(level), tally->level);
}

/* Finds or makes the record's tally, and moves it to the front. */
static Tally *bring_to_front(Tallies *tallies, const Record *record)
{
    Tally **link = &tallies->first;
    while (*link && !counts_for(*link, record->level, &record->rules))
        link = &(*link)->next;

    Tally *tally = *link;
    if (tally) {
        *link = tally->next;
    } else {
        tally = calloc(1, sizeof *tally);
        if (!tally)
            return NULL;
        snprintf(tally->level, sizeof tally->level, "%s", record->level);
        tally->rules = record->rules;
    }
    tally->next = tallies->first;
    tallies->first = tally;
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

static void add_win(Tally *tally, const Record *record)
{
    tally->won++;
    if (++tally->streak > tally->best_streak)
        tally->best_streak = tally->streak;
    tally->guesses_in_wins += record->guesses;
    tally->wins_in[smaller(record->guesses, HISTOGRAM_BARS) - 1]++;
    const HighScore win = {record->score,   record->guesses,  record->hints,
                           record->perfect, record->practice, record->finished};
    tally->newest_place = enter_high_score(tally, &win);
}

static void extend_daily_run(DailyRun *run, const Record *record)
{
    const int32_t day = date_number(record->daily);
    if (!record->on_the_day || day <= run->last_day)
        return;
    const int32_t days_before = day == run->last_day + 1 ? run->days : 0;
    run->days = record->won ? days_before + 1 : 0;
    run->best_days = larger(run->best_days, run->days);
    run->last_day = day;
}

bool tallies_add(Tallies *tallies, const Record *record)
{
    Tally *tally = bring_to_front(tallies, record);
    if (!tally)
        return false;
    tally->played++;
    tally->guesses += record->guesses;
    tally->perfect_guesses += record->perfect;
    if (record->won) {
        add_win(tally, record);
    } else {
        tally->streak = 0;
        tally->newest_place = 0;
    }
    extend_daily_run(&tallies->daily_run, record);
    return true;
}

const Tally *tallies_find(const Tallies *tallies, const char *level, const Rules *rules)
{
    const Tally *tally = tallies->first;
    while (tally && !counts_for(tally, level, rules))
        tally = tally->next;
    return tally;
}

int32_t tallies_daily_run(const Tallies *tallies, Date today)
{
    const DailyRun *run = &tallies->daily_run;
    return date_number(today) <= run->last_day + 1 ? run->days : 0;
}

void tallies_clear(Tallies *tallies)
{
    while (tallies->first) {
        Tally *next = tallies->first->next;
        free(tallies->first);
        tallies->first = next;
    }
    *tallies = (Tallies){0};
}
