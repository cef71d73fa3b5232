/* The games that a program has to play, and the workers that play them. */
#pragma once

#include <sys/types.h>

#include "match.h"

/* plan.c: the same rules always give the same games */

enum { MOST_GAMES = 2048 };

typedef struct {
    bool is_sampled;
    int32_t count;
    Deal deals[MOST_GAMES];
} Plan;

Plan plan_games(const Game *game);

/* pool.c: plays games side by side, each in a worker process, and hands them back in order */

enum { MOST_WORKERS = 32, SLOTS = 2 * MOST_WORKERS };

typedef struct {
    const Protocol *protocol;
    const Plan *plan;
    /* The rest is the pool's own. */
    Match *slots;                /* shared with the workers. Game N is in slot N % SLOTS. */
    int offered[2], finished[2]; /* pipes, for the indexes of games */
    int32_t offered_count;
    bool is_finished[MOST_GAMES];
    int32_t worker_count;
    pid_t workers[MOST_WORKERS]; /* 0 once it has been reaped */
} Pool;

/* False, with errno set, if no worker could be started. The pool is to be stopped either way. */
bool pool_start(Pool *pool);

/* Waits for this game. NULL if hilo is interrupted. The match lasts through the next call. */
const Match *pool_await(Pool *pool, int32_t game);

/* Ends the games that are still being played. */
void pool_stop(Pool *pool);
