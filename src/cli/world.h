/* The clock, the entropy source and the history: what the pure layers have to be handed. */
#pragma once

#include "hilo/app/world.h"

Moment outside_now(void);

/* On failure, errno has the cause. */
bool outside_random_seed(uint64_t *seed);

/* The path must outlive the world. It may be NULL if the controller keeps no history. */
World outside_world(const char *history_path);

/* Adds the history's rounds to `tallies`; `trouble` is as for history_read(). */
bool outside_tally_history(const char *history_path, Tallies *tallies, Text *trouble);
