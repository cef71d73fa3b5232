/* The rows of the menu: the levels, and then the games that are not levels. */
#pragma once

#include "hilo/app/play.h"

typedef struct {
    const char *name;
    const char *about;
    Phrase range, tries, twist; /* each may be empty */
} MenuRow;

int32_t menu_row_count(const LevelList *levels);
MenuRow menu_row(const LevelList *levels, int32_t index, Date today);
MenuRow menu_row_of_level(const Level *level);

/* The game that a row starts; GAME_NONE for Custom, which has questions to ask first. */
Game menu_game(const LevelList *levels, int32_t index);

/* The row with this name or number, or -1. */
int32_t menu_find(const LevelList *levels, Slice text);

/* The row that starts this game. */
int32_t menu_find_game(const LevelList *levels, const Game *game);
