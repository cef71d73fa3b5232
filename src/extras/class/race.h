/* The rounds of a class that count, and what each pupil has made of them. */
#pragma once

#include "rounds.h"

typedef struct {
    double sum;
    int64_t guesses;
} Balance;

typedef struct {
    const Pupil *pupil;
    Rounds rounds; /* those that count */
    int32_t place;
    /* Of the finished rounds */
    int64_t score, played, won, guesses, perfect;
    Balance balance; /* without the rounds that were given up */
} Entrant;

typedef struct {
    const char *folder;
    Phrase level;   /* empty for every level */
    int32_t length; /* how many of a pupil's rounds count; 0 for all */

    Roster roster;
    /* One for each on the roster: the best first, and equals by their balance. */
    Entrant entrants[MAX_PUPILS];
} Race;

/* False if the roster cannot be read. `trouble` gets the cause, or else a line for each warning:
 * one pupil's trouble keeps no one else out. */
bool race_read(Race *race, Text *trouble);
void race_clear(Race *race);

/* Negative if there is none. */
double entrant_balance(const Entrant *entrant);

/* NULL if no pupil has that name. */
const Entrant *race_find(const Race *race, const char *name);
