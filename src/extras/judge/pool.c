/* Workers are processes, and not threads, so that each inherits only its own program's strays. */
#include "pool.h"

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

#include "child.h"
#include "hilo/os/os.h"
#include "processes.h"

enum {
    WORKERS_A_PROCESSOR = 2,
    SLEEPY_MS = 100,  /* a game that sleeps so long leaves room for one more beside it */
    REAPING_MS = 100, /* between looks for a worker that has died */
};

_Noreturn static void work(const Pool *pool, pid_t judge)
{
    interrupt_at_death_of(judge);
    site_set_worker(pool->worker_count + 1);
    close(pool->offered[1]); /* so that the read ends when the judge does */
    for (int32_t game = 0;
         read(pool->offered[0], &game, sizeof game) > 0 && !interrupt_has_come();) {
        match_play(&pool->slots[game % SLOTS], pool->plan->deals[game], pool->protocol);
        if (interrupt_has_come() || write(pool->finished[1], &game, sizeof game) < 0)
            break;
    }
    if (interrupt_has_come())
        interrupt_resume();
    exit(0);
}

static void add_worker(Pool *pool)
{
    if (pool->worker_count == smaller(MOST_WORKERS, pool->plan->count))
        return;
    fflush(NULL); /* or the worker would print it again as it exits */
    const pid_t judge = getpid();
    const pid_t pid = fork();
    if (pid == 0)
        work(pool, judge);
    if (pid > 0)
        pool->workers[pool->worker_count++] = pid;
}

bool pool_start(Pool *pool)
{
    processes_adopt_strays();
    pool->finished[0] = pool->finished[1] = pool->offered[0] = pool->offered[1] = -1;
    pool->slots =
        mmap(NULL, SLOTS * sizeof(Match), PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANON, -1, 0);
    if (pool->slots == MAP_FAILED || !child_private_pipe(pool->finished) ||
        !child_private_pipe(pool->offered))
        return false;
    for (long i = WORKERS_A_PROCESSOR * sysconf(_SC_NPROCESSORS_ONLN); i > 0; i--)
        add_worker(pool);
    return pool->worker_count > 0;
}

/* A worker that dies takes its game with it, so the judge dies of the same signal. */
static void reap_workers(Pool *pool)
{
    for (int32_t i = 0; i < pool->worker_count; i++) {
        int status = 0;
        if (pool->workers[i] == 0 || waitpid(pool->workers[i], &status, WNOHANG) <= 0)
            continue;
        pool->workers[i] = 0;
        if (status != 0)
            interrupt_note(WIFSIGNALED(status) ? WTERMSIG(status) : SIGABRT);
    }
}

const Match *pool_await(Pool *pool, int32_t game)
{
    while (pool->offered_count < smaller(game + SLOTS - 1, pool->plan->count) &&
           write(pool->offered[1], &pool->offered_count, sizeof pool->offered_count) > 0)
        pool->offered_count++;
    while (!pool->is_finished[game]) {
        reap_workers(pool);
        if (interrupt_has_come())
            return NULL;
        int32_t finished = 0;
        if (!signals_wait_for_input(pool->finished[0], REAPING_MS) ||
            read(pool->finished[0], &finished, sizeof finished) != sizeof finished)
            continue;
        pool->is_finished[finished] = true;
        if (pool->slots[finished % SLOTS].slept_ms >= SLEEPY_MS)
            add_worker(pool);
    }
    return &pool->slots[game % SLOTS];
}

void pool_stop(Pool *pool)
{
    for (int32_t end = 0; end < 2; end++) {
        close(pool->offered[end]);
        close(pool->finished[end]);
    }
    for (int32_t i = 0; i < pool->worker_count; i++) {
        if (pool->workers[i] != 0)
            kill(pool->workers[i], SIGTERM);
    }
    for (int32_t i = 0; i < pool->worker_count; i++) {
        if (pool->workers[i] != 0)
            waitpid(pool->workers[i], NULL, 0);
    }
    processes_end_strays();
    if (pool->slots != MAP_FAILED)
        munmap(pool->slots, SLOTS * sizeof(Match));
}
