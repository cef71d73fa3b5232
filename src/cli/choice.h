/* The game that the options ask for. */
#pragma once

#include "hilo/engine/play.h"
#include "options.h"

/* The default level, if they name none. */
bool choose_game(Game *game, const Options *options, const LevelList *levels, Date today,
                 Text *why);
