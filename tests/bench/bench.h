/* What the benchmarks share. */
#pragma once

#include <stdbool.h>
#include <stdint.h>
#include <sys/types.h>

typedef struct {
    const char *hilo, *floor, *guesser, *first_release;
    const char *home; /* an empty folder for the programs' files */
} Bench;

void bench_terminal(const Bench *bench);
void bench_solver(const Bench *bench);
void bench_judge(const Bench *bench);
void bench_history(const Bench *bench);

double milliseconds(void);

/* Sorts the samples. */
double median(double *samples, int count);

/* Prints a row that says whether `value` is within `goal`. */
void report(const char *what, double value, const char *unit, double goal);

/* Ends the benchmark if a step of it failed. */
void insist(bool done, const char *what);

/* A program on a pseudo-terminal of 80x24. */
typedef struct {
    pid_t pid;
    int master;
    double started;
} Child;

/* How the child answered: when its last byte came, and how many there were. */
typedef struct {
    double finished;
    int bytes;
} Burst;

Child child_start(const Bench *bench, const char *const *argv);

/* Reads until `text` has come, if it is not NULL, and then until there is a silence so long. */
Burst child_read(const Child *child, const char *text, int silence_ms);

/* A number from one of the child's files under /proc. */
double child_figure(const Child *child, const char *file, const char *label);

void child_stop(const Child *child);

/* From the fork to the end of the paint that holds `text`. */
double first_frame(const Bench *bench, const char *const *argv, const char *text);
