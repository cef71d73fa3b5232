/* What reading and appending share. */
#pragma once

#include "hilo/base/date.h"

/* For a file that is open at its start, and already locked. */
bool history_file_has_daily(int file, Date date);
