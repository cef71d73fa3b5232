/* Whether a class's seed gives everyone the same race. */
#pragma once

/* Warns on standard error if it does not. `seed` is NULL if there is none. */
void seed_check(const char *folder, const char *seed);
