/* Rounds that may be played only once: how each is drawn, and how it is put aside until later. */
#pragma once

#include "hilo/base/date.h"
#include "hilo/engine/host.h"
#include "hilo/engine/level.h"

typedef struct {
    int32_t taken;
    bool is_shown; /* the last one still holds */
} Hints;

typedef struct {
    char level[MAX_NAME_BYTES + 1];
    Date daily;
    int32_t ordinal; /* in a class, which of the pupil's rounds of this level it is */
    bool on_the_day;
    Rng rng; /* that the host was drawn from */
    Hints hints;
    Round round;
} Attempt;

/* What a round with one attempt is known by: its date, or else its level and ordinal. */
typedef struct {
    Date daily;
    const char *level;
    const Rules *rules;
    int32_t ordinal;
} RoundId;

bool round_id_equal(RoundId a, RoundId b);

/* Whether such a round could have been played. A file may hold anything. */
bool attempt_is_sound(const Attempt *attempt);

/* In a class, each level has streams of its own. So its round N is the same for everyone, whatever
 * else they have played, and tells nothing of another level's. */
Rng class_draw(uint64_t seed, const char *level, const Rules *rules, int32_t ordinal);

/* daily.c: one secret and one turn of the lie for everyone, from the date alone */

typedef enum { DAILY_NOT_BEGUN, DAILY_BEGUN, DAILY_WON, DAILY_LOST } DailyStage;

/* Liar's rules, spelled out so that no levels file can alter a puzzle. */
extern const Rules daily_rules;

Rng daily_draw(Date date);
