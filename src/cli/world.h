/* The real world: the clock, the entropy source and the history. */
#pragma once

#include "hilo/app/world.h"

Moment world_now(void);

/* On failure, errno has the cause. */
bool world_random_seed(uint64_t *seed);

/* The path must outlive the world. It may be NULL if the controller keeps no history. */
World world_with_history(const char *history_path);

/* Adds the history's rounds to `tallies`; `trouble` is as for history_read(). */
bool world_tally_history(const char *history_path, Tallies *tallies, Text *trouble);
