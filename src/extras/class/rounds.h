/* One pupil's rounds, read from their folder. Nothing is written there. */
#pragma once

#include "hilo/engine/record.h"
#include "hilo/engine/round.h"
#include "roster.h"

typedef struct {
    char level[MAX_NAME_BYTES + 1];
    Rules rules;
    Board board;
    Date daily;
    int32_t ordinal;  /* among the pupil's rounds of this level */
    Outcome outcome;  /* ROUND_OPEN until the history has it */
    bool has_balance; /* it was played to its end */
    int32_t guesses, hints, score, perfect;
    int32_t number; /* the secret, unless the host dodges */
    Move *moves;
} PupilRound;

/* The finished ones as the file has them, since a clock can be set back; then those under way. */
typedef struct {
    PupilRound *all;
    int32_t count;
    bool has_unplayed_hint; /* in a round that has no guess yet, and so is none of those */
} Rounds;

/* Reads what it can. `trouble` gets a line about the rest. */
Rounds rounds_read(const char *folder, const Pupil *pupil, Text *trouble);
void rounds_clear(Rounds *rounds);

/* Whether the two are the same puzzle: one day's, or the same round of the same level. */
bool round_is_same(const PupilRound *a, const PupilRound *b);
