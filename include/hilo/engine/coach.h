/* Knows the best guess in any position, and grades the one that was made. It is given only what
 * the player knows, and never the secret. */
#pragma once

#include "hilo/engine/position.h"

/* The coach's view of a position, before the guess. */
typedef struct {
    Position position;
    int32_t tries_left;
    int32_t need;  /* the fewest tries that surely finish */
    Span perfect;  /* every possible number in here is a perfect guess, but for the gaps */
    uint16_t gaps; /* a bit for each, from the first on. Only tolls leave any. */
    int32_t best;  /* the one of them to name */
} Advice;

typedef enum { GRADE_PERFECT, GRADE_LOOSE, GRADE_WASTED } Grade;

typedef struct {
    Grade grade;
    bool gave_up_certain_win;
    /* Only where the rules have odds: */
    int32_t wins_given_away; /* secrets, of those left, that can no longer be found in time */
    double cost;             /* guesses added to the average */
    double luck;             /* guesses that the answer saved, against the average */
} Verdict;

/* The fewest tries that surely finish. */
int32_t coach_need(LieTable *table, const Rules *rules, Position position);

Advice coach_advise(LieTable *table, const Rules *rules, Position position, int32_t tries_left);
Verdict coach_grade(LieTable *table, const Rules *rules, const Advice *advice, Move move);

/* The answer that leaves the greater need or, of equals, more numbers. */
typedef struct {
    Answer answer;
    int32_t left, need;
    int32_t solid; /* of those left, how many fit every answer */
} WorstCase;

WorstCase coach_worst_case(LieTable *table, const Rules *rules, Position position, int32_t guess);

bool advice_is_perfect(const Advice *advice, int32_t guess);

/* The perfect guess that is nearest to the middle by weight. */
int32_t advice_example(const Advice *advice);

bool advice_win_is_certain(const Advice *advice);

/* Where the rules have odds: how many of the numbers left perfect play would find in time. */
int32_t advice_wins(const Advice *advice);

const char *grade_name(Grade grade);
