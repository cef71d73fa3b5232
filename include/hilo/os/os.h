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

/* The list ends with 0. */
void signals_catch(const int *numbers);
void signals_release(void);

/* Sleeps until `file` can be read, which makes it true, or a signal comes. A negative patience has
 * no end, and with a negative file only signals are awaited. */
bool signals_wait_for_input(int file, int32_t patience_ms);
bool signals_wait_microseconds(int file, int64_t patience_us);

/* A signal that came and has not been taken yet, or 0. */
int signals_take(void);
