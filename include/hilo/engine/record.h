/* A finished round, as the score tables and the history see it. */
#pragma once

#include "hilo/base/date.h"
#include "hilo/engine/level.h"
#include "hilo/engine/round.h"

typedef struct {
    Moment finished;
    const char *level;
    Rules rules;
    Board board;
    bool won;
    int32_t number;
    int32_t guesses;
    const Move *moves; /* as many as `guesses` */
    int32_t hints;
    int32_t score;
    int32_t perfect; /* how many of the guesses were */
    Date daily;      /* the puzzle's date, if it was one */
    bool on_the_day; /* the puzzle was started on its own date */
    bool practice;   /* the number could be known */
    bool is_retry;
} Record;

/* A record, with the storage that it points into. */
typedef struct {
    Record record;
    char level[MAX_NAME_BYTES + 1];
    Move moves[MAX_GUESSES];
} StoredRecord;

const Record *record_store(StoredRecord *stored, const Record *record);

/* A round that was given up has none, nor has one with tolls. */
bool record_has_balance(const Record *record);

/* Whether such a round could have been played. A file may hold anything. */
bool record_is_sound(const Record *record);

/* What a win is worth. A loss is worth nothing. */

/* What each guess, and each hint, takes off the score. */
enum { SCORE_STEP = 100 };

static inline int32_t score_of_win(int32_t par, int32_t guesses, int32_t hints)
{
    return SCORE_STEP * larger(1, 2 * par - guesses - hints);
}

/* With tolls the purse is just enough, so only the board's size tells wins apart. */
static inline int32_t score_of_toll(int32_t numbers, int32_t hints)
{
    return SCORE_STEP * larger(1, numbers + 1 - hints);
}
