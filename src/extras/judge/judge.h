/* Plays host to another program, once for every number. docs/judge.md is the manual. */
#pragma once

#include "match.h"

typedef enum { RESULT_SKIP, RESULT_FAIL, RESULT_PASS } Result;

/* Games in which it found the number, and nothing went wrong. */
typedef struct {
    int32_t count, worst;
    int64_t guesses;
} Wins;

/* What a program did after the right guess, in the games with no fault. */
typedef struct {
    int32_t games, count[PARTING_KINDS];
    double strays_by_chance; /* to be expected, if it began a new game at random each time */
} Partings;

typedef struct {
    Result result;
    int32_t games, planned; /* fewer are played if the program is given up */
    int32_t hits;           /* the games in which it guessed the number */
    Wins wins;
    Partings partings;
    bool is_sampled, varies;
    bool needs_enter;    /* it was found to want an empty line first */
    bool may_want_words; /* it was skipped, and the search may have missed them */
    bool may_want_first; /* it was skipped, and was seen to guess after some lines */
    Phrase chosen_words; /* as --answers takes them; empty if they are the protocol's own */
    Match shown;         /* the clearest failure with the lowest number, or else the first game */
} Judgement;

/* judge.c: the games, for a protocol that is known */

/* On every number or, if the game names a secret, on that one. */
Judgement judge_program(const Protocol *protocol);

/* A game with a truthful host, to learn something about the program. It earns no mark. */
Match judge_probe(const Protocol *protocol, int32_t number);

/* parting.c: what all the games together show */

typedef enum { ENDING_STOPS, ENDING_UNCLEAR, ENDING_GOES_ON } Ending;

void parting_count(Partings *partings, const Match *match);
Ending parting_weigh(const Partings *partings);

/* experiment.c: which number is the guess, and whether it follows the protocol's words */

typedef enum { REACTION_NONE, REACTION_FOLLOWS, REACTION_BACKWARDS, REACTION_DEAF } Reaction;

typedef struct {
    Reaction reaction;
    Listener listener;
    int32_t score;
    int32_t early_guess;
    bool goes_both_ways; /* as a bound never does, nor a guess that starts at an end */
    bool is_alone;       /* after an answer it prints no other number */
    bool waits;          /* for a second answer */
    bool varies;
} Evidence;

Evidence experiment_run(const Protocol *protocol);

/* inquiry.c: searches for what the options leave open, and gives a verdict only on evidence */

Judgement judge_by_experiment(const Protocol *given);
