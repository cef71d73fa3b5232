/* hilo judge, beside merely starting each program once a game, one after another. */
#include "bench.h"

#include <fcntl.h>
#include <stdio.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include "hilo/base/text.h"

enum { SAMPLES = 21, GAMES = 100, PUPILS = 30 };

/* At the end of its input it leaves quietly, so that merely starting it costs no traceback. */
static const char halver[] = "low, high = 1, 100\n"
                             "try:\n"
                             "    while True:\n"
                             "        guess = (low + high) // 2\n"
                             "        answer = input(f'Is it {guess}? ')\n"
                             "        if answer == 'higher': low = guess + 1\n"
                             "        elif answer == 'lower': high = guess - 1\n"
                             "        else: break\n"
                             "except EOFError:\n"
                             "    pass\n";

/* Returns the time for all the runs, each of which must succeed. */
static double time_runs(const char *const *argv, int runs)
{
    const double start = milliseconds();
    for (int run = 0; run < runs; run++) {
        const pid_t pid = fork();
        if (pid == 0) {
            const int nothing = open("/dev/null", O_RDWR);
            for (int stream = STDIN_FILENO; stream <= STDERR_FILENO; stream++)
                dup2(nothing, stream);
            execvp(argv[0], (char *const *)argv);
            _exit(127);
        }
        int status = -1;
        insist(pid > 0 && waitpid(pid, &status, 0) == pid && status == 0,
               phrase("run %s", argv[0]).s);
    }
    return milliseconds() - start;
}

static double time_judging(const Bench *bench, const char *path)
{
    return time_runs((const char *[]){bench->hilo, "judge", "--levels", "/dev/null", path, NULL},
                     1);
}

static void write_halver(const char *path, const char *greeting)
{
    FILE *file = fopen(path, "w");
    insist(file && fprintf(file, "%s%s", greeting, halver) > 0 && fclose(file) == 0,
           "write a program");
}

static void bench_c(const Bench *bench)
{
    double starting[SAMPLES];
    double judging[SAMPLES];
    for (int i = 0; i < SAMPLES; i++) {
        starting[i] = time_runs((const char *[]){bench->guesser, NULL}, GAMES);
        judging[i] = time_judging(bench, bench->guesser);
    }
    printf("A C guesser, %d times (medians): started %.0f ms, judged %.0f ms\n", GAMES,
           median(starting, SAMPLES), median(judging, SAMPLES));
    report("judging against merely starting", median(judging, SAMPLES) / median(starting, SAMPLES),
           "x", 2);
}

static void bench_class(const Bench *bench)
{
    const Phrase folder = phrase("%s/class", bench->home);
    insist(mkdir(folder.s, 0700) == 0, "make a folder");
    double starting = 0;
    for (int pupil = 0; pupil < PUPILS; pupil++) {
        const Phrase path = phrase("%s/%d.py", folder.s, pupil);
        write_halver(path.s, "");
        starting += time_runs((const char *[]){"python3", path.s, NULL}, GAMES);
    }
    const double judging = time_judging(bench, folder.s);
    printf("%d Python programs, %d times each: started %.1f s, judged %.1f s\n", PUPILS, GAMES,
           starting / 1000, judging / 1000);
    report("judging against merely starting", judging / starting, "x", 0.8);
}

static void bench_sleeper(const Bench *bench)
{
    const Phrase path = phrase("%s/sleeper.py", bench->home);
    write_halver(path.s, "import time\ntime.sleep(2)\n");
    puts("A Python program that sleeps for 2 s before each game");
    report("judging", time_judging(bench, path.s) / 1000, "s", 30);
}

void bench_judge(const Bench *bench)
{
    bench_c(bench);
    bench_class(bench);
    bench_sleeper(bench);
}
