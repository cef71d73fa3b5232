/* Time and signals. The pure layers are told of both, and never ask. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "hilo/base/date.h"

/* clock.c */

Moment clock_now(void);

/* From some fixed point in the past. Setting the system's time does not move it. */
int64_t clock_milliseconds(void);

/* signals.c: signals as events. They are blocked except while we wait, so none can slip in between
 * looking and waiting, and no handler ever runs inside a library. */

/* Whether it ends a program that can catch it. Those of a crash, such as SIGSEGV, do not count. */
bool signal_is_fatal(int number);

/* The lists end with 0. */
void signals_catch(const int *numbers);
void signals_catch_fatal_and(const int *others);
void signals_release(void);

/* Sleeps until `file` can be read, which makes it true, or a signal comes. A negative patience has
 * no end, and with a negative file only signals are awaited. */
bool signals_wait_for_input(int file, int32_t patience_ms);
bool signals_wait_microseconds(int file, int64_t patience_us);

/* A background job stays stopped, where `kill` can reach it. False if a signal is to be taken. */
bool signals_wait_for_foreground(int terminal);

/* A signal that came and has not been taken yet, or 0. */
int signals_take(void);

/* Does what it would have done uncaught. The others stay caught, so a stop loses none of them. */
void signals_obey(int number);
