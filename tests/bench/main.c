/* Runs the benchmarks: bench HILO FLOOR GUESSER FIRST_RELEASE [terminal|solver|history|judge] */
#include "bench.h"

#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

double milliseconds(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

static int compare(const void *a, const void *b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

double median(double *samples, int count)
{
    qsort(samples, (size_t)count, sizeof *samples, compare);
    return samples[count / 2];
}

void report(const char *what, double value, const char *unit, double goal)
{
    printf("  %-52s %8.2f %-7s goal %-6g %s\n", what, value, unit, goal,
           value <= goal ? "met" : "MISSED");
}

void insist(bool done, const char *what)
{
    if (!done) {
        fprintf(stderr, "bench: could not %s\n", what);
        exit(1);
    }
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *walk)
{
    (void)status, (void)kind, (void)walk;
    return remove(path);
}

int main(int argc, char **argv)
{
    static const struct {
        const char *name;
        void (*run)(const Bench *);
    } parts[] = {{"terminal", bench_terminal},
                 {"history", bench_history},
                 {"solver", bench_solver},
                 {"judge", bench_judge}};
    char home[] = "/tmp/hilo-bench-XXXXXX";
    insist(argc >= 5 && mkdtemp(home), "start; run scripts/bench");
    setvbuf(stdout, NULL, _IOLBF, 0);

    bool ran = false;
    for (size_t i = 0; i < sizeof parts / sizeof *parts; i++) {
        if (argc == 5 || strcmp(argv[5], parts[i].name) == 0) {
            parts[i].run(&(Bench){argv[1], argv[2], argv[3], argv[4], home});
            ran = true;
        }
    }
    nftw(home, remove_entry, 8, FTW_DEPTH | FTW_PHYS);
    insist(ran, "find that part; they are terminal, history, solver and judge");
    return 0;
}
