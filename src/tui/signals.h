/* Signals as events. They are blocked but for the moment of waiting, so none can slip in between
 * drawing and reading, and no handler ever runs inside ncurses. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

/* Before ncurses starts: it puts in its own handlers wherever it finds none. */
void signals_catch(void);
void signals_release(void);

/* Sleeps until there is input, which makes it true, or a signal. A negative patience has no end.
 * With none it only looks, and lets no signal in. */
bool signals_wait_for_input(int32_t patience_ms);

/* A signal that came and has not been taken yet, or 0. */
int signals_take(void);
