/* The games that a program has to play, and the workers that play them. */
#pragma once

#include <stdatomic.h>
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

/* pool.c: plays games side by side, each in a worker process, and hands them back in their own
 * order */

enum { MOST_WORKERS = 32 };

/* The memory that the workers share with us. Only the pages that they write to are ever real. */
typedef struct {
    atomic_int next; /* the first game that no worker has taken */
    Match matches[];
} Scoreboard;

typedef struct {
    const Protocol *protocol;
    const Level *level;
    const Plan *plan;
    int32_t most_workers;
    /* The rest is the pool's own. */
    Scoreboard *board;
    int finished[2]; /* a pipe, down which a worker sends the index of each game that it ends */
    bool is_finished[MOST_GAMES];
    int32_t worker_count;
    pid_t workers[MOST_WORKERS]; /* 0 once it has been reaped */
} Pool;

/* False, with errno set, if no worker could be started. The pool is to be stopped either way. */
bool pool_start(Pool *pool);

/* Waits for this game. NULL if hilo is interrupted. The match lasts until the pool is stopped. */
const Match *pool_await(Pool *pool, int32_t game);

/* Ends the games that are still being played. */
void pool_stop(Pool *pool);
