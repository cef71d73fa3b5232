/* The daily puzzle: one secret and one turn of the lie for everyone, from the date alone. */
#pragma once

#include "hilo/base/date.h"
#include "hilo/base/rng.h"
#include "hilo/engine/level.h"

Level daily_level(void);
Rng daily_rng(Date date);
