/* The game that the options ask for. */
#pragma once

#include "hilo/app/play.h"
#include "options.h"

/* Whether the options start a game at once, without the menu. */
bool options_name_a_game(const Options *options);

/* The default level, if they name none. */
bool choose_game(Game *game, const Options *options, const LevelList *levels, Date today,
                 Text *why);
