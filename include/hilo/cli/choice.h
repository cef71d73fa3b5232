/* The game that the options ask for. */
#pragma once

#include "hilo/cli/options.h"
#include "hilo/engine/play.h"

/* The default level, if they name none. */
bool choose_game(Game *game, const Options *options, const LevelList *levels, Date today,
                 Text *why);
