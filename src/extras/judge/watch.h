/* Watches a program until it has read all that was typed, and waits for more. */
#pragma once

#include "child.h"
#include "output.h"

/* The program's time since we last typed. Waiting for a free processor is no part of it, so a busy
 * machine changes no verdict. */
typedef struct {
    int64_t began_ms, looked_ms;
    int64_t slept_ms, worked_ms;
    int32_t waiting_looks; /* in a row, that have found it waiting */
    int32_t waited_ms;     /* since the first of those */
    int32_t silent_ms;     /* where we cannot see what it does */
    int32_t pause_us;      /* before the next look */
} Turn;

typedef struct {
    Child child;
    int32_t timeout_ms;   /* for one turn */
    int32_t most_work_ms; /* how much of that may be processor time */
    int32_t doubt_ms;     /* after which a program that only seems to wait is taken for stuck */
    bool goes_by_silence; /* it reads in some way that we cannot see */
    bool has_been_answered;
    int64_t total_slept_ms, total_worked_ms;
    int64_t resident_bytes;
    int64_t measured_ms; /* when its files were last measured */
    Fault overflow;      /* whether it has filled the screen, its memory or its share of the disk */
    Turn turn;
    Output output; /* of this turn */
} Watch;

enum { HASTY_DOUBT_MS = 300, COMPILER_TIMEOUT_MS = 60000, MOST_MEGABYTES_OF_MEMORY = 1024 };

typedef enum {
    NEWS_WAITS,
    NEWS_IS_STUCK, /* it waits, and will say nothing more until we type */
    NEWS_HAS_ENDED,
    NEWS_TIMED_OUT,
    NEWS_OVERFLOWS,
} News;

/* Returns 0, or the number of the error. child_stop() ends what it starts. */
int watch_start(Watch *watch, const Launch *command, int32_t timeout_ms);

void watch_start_turn(Watch *watch);

/* Gathers output until there is news. Another call goes on with the same turn. */
News watch_await(Watch *watch);

/* After a timeout: takes it that the program was waiting after all, as one that polls its keyboard
 * is. False if that has been tried, or our last line is still unread. */
bool watch_assume_waiting(Watch *watch);

/* talk.c: our side of the dialogue, one line at a time */

/* Types each line when the program waits for it, and stops if it never does. */
void talk_type(Watch *watch, Match *match, const char *lines);

/* The same, to a program that is known to be waiting for the first line. */
void talk_answer(Watch *watch, Match *match, const char *lines);

/* Adds this turn's output to the match's dialogue and last words. Typing does so by itself. */
void talk_write_down_output(const Watch *watch, Match *match);

/* parting.c: what the program does once the round is won */

Parting parting_await(Watch *watch, Match *match, const Protocol *protocol, const Round *round);
