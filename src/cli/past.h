/* What the player's files say of the rounds so far. */
#pragma once

#include "world.h"

/* Adds the history's rounds to the past, whose date must be set. */
bool past_read_history(const char *path, Past *past);

/* The same, with how far the latest dailies have got. `room` is only to work in. */
void past_read(const Files *files, Date today, Past *past, Attempt *room);
