/* Plays host to another program, once for every number. docs/judge.md is the manual. */
#pragma once

#include <regex.h>
#include <stdio.h>

#include "hilo/engine/play.h"

/* How to start a program, and how to talk to it. */
typedef struct {
    char *const *argv;
    const char *first;      /* lines, each with its newline */
    const char *answers[3]; /* the same, for each Answer */
    const regex_t *guess;   /* NULL for the usual rule */
    int32_t timeout_ms;
    FILE *dialogue; /* where to write down all that is said; may be NULL */
} Protocol;

typedef enum {
    FAULT_NONE,
    FAULT_REPEATS,
    FAULT_OUT_OF_TRIES,
    FAULT_OUT_OF_RANGE,
    FAULT_SILENT,
    FAULT_FLOODS,
    FAULT_ENDED,
    FAULT_CRASHED,
    FAULT_CANNOT_START,
} Fault;

/* How one game went. */
typedef struct {
    Fault fault;
    Phrase detail;     /* such as the signal, or the guess that was out of range */
    Phrase guesses;    /* shortened in the middle, if they are many */
    Phrase last_words; /* harmless; empty if they were a bare guess */
    int32_t number;
    int32_t lie; /* the index of the false answer, or NO_LIE */
} Match;

/* Plays a round that has been started to its end, or gives it up at the program's first fault. */
Match judge_match(const Protocol *protocol, Play *play);

typedef struct {
    int32_t games, planned; /* fewer are played if the program is given up */
    int32_t found, worst;
    int64_t guesses_in_wins;
    bool is_sampled;
    bool seems_reversed; /* every second guess went against the first answer */
    bool seems_deaf;     /* it never got past its first guess */
    Match failure;       /* that with the lowest number */
} Judgement;

typedef void Progress(const Judgement *so_far);

/* Of every number or, if the game names a secret, of that one. `play` is room to play in. */
Judgement judge_program(const Protocol *protocol, const Game *game, Play *play, LieTable *table,
                        Progress *progress);

/* Starts the round in which the number is this, and the answer with this index is false. */
void judge_start_round(Play *play, LieTable *table, const Level *level, int32_t number,
                       int32_t lie);
