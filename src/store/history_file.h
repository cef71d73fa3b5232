/* What reading and appending share. */
#pragma once

#include "hilo/base/date.h"

/* Takes flock()'s LOCK_SH or LOCK_EX, but gives up rather than hang on a game that was stopped. */
bool history_lock(int file, int kind);

/* For a file that is open at its start, and already locked. */
bool history_file_has_daily(int file, Date date);
