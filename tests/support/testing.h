/* cmocka, with the headers that it needs first, and a few assertions on text. */
#pragma once

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>
#include <stdio.h>
#include <stdlib.h>

#include "hilo/base/text.h"
#include "hilo/engine/review.h"

extern LieTable test_table;

/* A round without tolls, and the coach's notes on it, made move by move. */
extern Round test_round;
extern Review test_review;
void start_test_round(const Rules *rules);
void add_test_move(Move move);

#define TEST(name) static void name(void **state __attribute__((unused)))

/* A slice of a string literal, with any NUL inside it. */
#define BYTES(literal) ((Slice){literal, sizeof(literal) - 1})

/* fail_msg() never returns, but cmocka 1.1 does not tell the static analyser so. */
#define stop_test(...)                                                                             \
    do {                                                                                           \
        fail_msg("%s", phrase(__VA_ARGS__).s);                                                     \
        abort();                                                                                   \
    } while (0)

/* cmocka 1.1 has only assert_in_range(), which is unsigned, and which cmocka 2 deprecates. */
#ifndef assert_int_in_range
#define assert_int_in_range(value, least, most) assert_in_range(value, least, most)
#endif

#define assert_contains(text, part) check_count(text, part, 1, INT32_MAX, __FILE__, __LINE__)
#define assert_lacks(text, part) check_count(text, part, 0, 0, __FILE__, __LINE__)
#define assert_occurs(text, part, times) check_count(text, part, times, times, __FILE__, __LINE__)

void check_count(const char *text, const char *part, int least, int most, const char *file,
                 int line);
int count_in(const char *text, const char *part);

/* Zeroed memory; it ends the test if there is none. */
void *allocate(size_t size);

/* `part` so many times over. The caller frees it. */
char *repeated(const char *part, size_t times);

/* Passes on each row of a table but its heading, and returns how many there were. */
int for_each_row(const char *path, void (*check)(Slice row));
