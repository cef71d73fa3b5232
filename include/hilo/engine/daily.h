/* The daily puzzle: one secret and one turn of the lie for everyone, from the date alone. */
#pragma once

#include "hilo/engine/date.h"
#include "hilo/engine/level.h"
#include "hilo/engine/rng.h"

Level daily_level(void);
Rng daily_rng(Date date);
