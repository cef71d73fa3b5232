/* Figures over many rounds, for one session or for all time. Their memory grows with the number of
 * levels, and not with the number of rounds. */
#pragma once

#include "hilo/base/day_set.h"
#include "hilo/engine/ladder.h"

enum { HIGH_SCORES = 5, HISTOGRAM_BARS = 40 };

typedef struct {
    int32_t score, length, hints; /* its length is in guesses, or with tolls in numbers */
    bool practice;
} HighScore;

/* The rounds of one level under one set of rules. Boards of all sizes count as one, but for Custom.
 */
typedef struct Tally {
    struct Tally *next_in_bucket;
    char level[MAX_NAME_BYTES + 1];
    Rules rules;
    bool has_all_sizes; /* and so no range */
    bool is_daily;
    int64_t played, won; /* retries aside */
    int64_t streak, best_streak;
    int64_t guesses_in_wins;
    int64_t wins_in[HISTOGRAM_BARS]; /* [0] counts wins of length 1; the last, all longer ones */
    Ladder ladder;
    HighScore high_scores[HIGH_SCORES];
    int32_t high_score_count;
    int32_t newest_place; /* of the last round among the high scores, from 1; 0 if it has none */
    int64_t newest;       /* how many rounds of all levels there were, with its last */
} Tally;

/* It starts out as `Tallies tallies = {0}`. */
typedef struct {
    Tally **all;
    Tally **buckets; /* a hash table of the same */
    size_t count, capacity;
    int64_t rounds;
    Date today; /* if it is set, a round of a later date moves no ladder */
    DaySet dailies_played, dailies_won, dailies_on_the_day;
} Tallies;

/* Rounds are added oldest first. Returns the round's tally, or NULL if there was no memory. */
const Tally *tallies_add(Tallies *tallies, const Record *record);

/* Puts the level last played first in `all`. */
void tallies_sort(Tallies *tallies);

/* NULL if no such round was added. */
Tally *tallies_find(const Tallies *tallies, const char *level, const Rules *rules);

/* 0 unless a round was won. The tally may be NULL. */
int32_t tally_best_score(const Tally *tally);

/* Consecutive days on which that day's puzzle was won. */
typedef struct {
    int32_t days, best_days;
} DailyRun;

/* The run is still alive on the day after its last win, until that day's puzzle is lost. Days
 * after today do not count. */
DailyRun tallies_daily_run(const Tallies *tallies, Date today);

typedef enum { DAY_NOT_PLAYED, DAY_SOLVED, DAY_NOT_SOLVED } DayMark;

typedef struct {
    DayMark days[DAYS_IN_A_WEEK]; /* from Monday */
    int32_t weekday;              /* that it was asked for by */
} Week;

/* The dailies of the week that has this date, whenever they were played. */
Week tallies_week(const Tallies *tallies, Date date);

void tallies_clear(Tallies *tallies);
