/* Knows the best guess in any position, and grades the one that was made. It is given only what
 * the player knows, and never the secret. */
#pragma once

#include "hilo/engine/position.h"

typedef struct {
    LieTable *table; /* its owner's */
    const Rules *rules;
    const Board *board; /* NULL without tolls */
} Coach;

/* The coach's view of a position, before the guess. */
typedef struct {
    Position position;
    int32_t tries_left;
    int32_t need;  /* the fewest tries that surely finish */
    Span perfect;  /* every possible number in here is a perfect guess, but for the gaps */
    uint16_t gaps; /* bit i is set if perfect.first + i is not perfect, as only tolls can cause */
    int32_t best;  /* the one of them to name */
} Advice;

typedef enum { GRADE_PERFECT, GRADE_LOOSE, GRADE_WASTED } Grade;

typedef struct {
    Grade grade;
    bool gave_up_certain_win;
    /* Only where the rules have odds: */
    int32_t wins_given_away; /* secrets, of those left, that can no longer be found in time */
    double cost;             /* guesses added to the average */
} Verdict;

Advice coach_advise(const Coach *coach, Position position, int32_t tries_left);
Verdict coach_grade(const Coach *coach, const Advice *advice, int32_t guess);

/* The answer that leaves the greater need or, of equals, more numbers. */
typedef struct {
    Answer answer;
    int32_t left, need;
    int32_t solid; /* of those left, how many fit every answer */
    bool is_a_tie; /* the other answer is just as bad */
} WorstCase;

WorstCase coach_worst_case(const Coach *coach, Position position, int32_t guess);

bool advice_is_perfect(const Advice *advice, int32_t guess);

/* By weight. Where there are two middles, both must be. */
bool advice_middle_is_perfect(const Advice *advice);

/* The perfect guess that is nearest to the middle by weight. */
int32_t advice_example(const Advice *advice);

bool advice_win_is_certain(const Advice *advice);

/* Where the rules have odds: how many of the numbers left perfect play would find in time. */
int32_t advice_wins(const Advice *advice);

const char *grade_name(Grade grade);
