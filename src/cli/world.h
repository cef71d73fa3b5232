/* The real world: the clock, the entropy source and the player's files. */
#pragma once

#include "hilo/app/world.h"
#include "hilo/os/clock.h"

/* On failure, errno has the cause. */
bool world_random_seed(uint64_t *seed);

/* With no history the controller asks for nothing, and with no folder no attempt is kept. */
typedef struct {
    char *history, *attempts;
} Files;

/* The files must outlive the world. */
World world_with_files(const Files *files);
