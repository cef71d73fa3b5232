/* What time it is. The pure layers are told, and never ask. */
#pragma once

#include "hilo/base/date.h"

Moment clock_now(void);

/* From some fixed point in the past. Setting the system's time does not move it. */
int64_t clock_milliseconds(void);
