/* hilo judge on a C program, beside merely starting that program as often. */
#include "bench.h"

#include <fcntl.h>
#include <stdio.h>
#include <sys/wait.h>
#include <unistd.h>

enum { SAMPLES = 21, GAMES = 100 };

static void run_quietly(const char *const *argv)
{
    const pid_t pid = fork();
    if (pid == 0) {
        const int nothing = open("/dev/null", O_RDWR);
        for (int stream = STDIN_FILENO; stream <= STDERR_FILENO; stream++)
            dup2(nothing, stream);
        execv(argv[0], (char *const *)argv);
        _exit(127);
    }
    int status = -1;
    insist(pid > 0 && waitpid(pid, &status, 0) == pid && status == 0, argv[0]);
}

void bench_judge(const Bench *bench)
{
    double starting[SAMPLES];
    double judging[SAMPLES];
    for (int i = 0; i < SAMPLES; i++) {
        const double start = milliseconds();
        for (int game = 0; game < GAMES; game++)
            run_quietly((const char *[]){bench->guesser, NULL});
        starting[i] = milliseconds() - start;
        run_quietly(
            (const char *[]){bench->hilo, "judge", "--levels", "/dev/null", bench->guesser, NULL});
        judging[i] = milliseconds() - start - starting[i];
    }
    printf("A C guesser, %d times (medians): started %.0f ms, judged %.0f ms\n", GAMES,
           median(starting, SAMPLES), median(judging, SAMPLES));
    report("judging against merely starting", median(judging, SAMPLES) / median(starting, SAMPLES),
           "x", 2);
}
