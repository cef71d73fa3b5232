/* The games that a program has to play. The same rules always give the same ones. */
#pragma once

#include "match.h"

enum { MOST_GAMES = 2048 };

typedef struct {
    bool is_sampled;
    int32_t count;
    Deal deals[MOST_GAMES];
} Plan;

Plan plan_games(const Game *game);
