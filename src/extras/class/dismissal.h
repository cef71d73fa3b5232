/* How a game ends when a later one takes its seat. */
#pragma once

#include <signal.h>

enum { SIGNAL_OF_DISMISSAL = SIGUSR1 };

/* From now on that signal ends hilo, with a message. Call it before the full screen opens. */
void dismissal_expect(void);
