/* The rows of the menu: the levels, and then the games that are not levels. */
#pragma once

#include "hilo/engine/play.h"

typedef struct {
    const char *name;
    const char *about;
    Phrase range, tries, twist; /* each may be empty */
} MenuRow;

/* Worded once, since doing so for every key would be the larger part of drawing the menu. */
typedef struct {
    int32_t count;
    MenuRow rows[MAX_LEVELS + 4]; /* the levels come first */
} Menu;

void menu_fill(Menu *menu, const LevelList *levels, Date today);

typedef struct {
    int32_t name, range, tries;
} MenuWidths;

/* The widest cell of each column. How wide text is depends on the locale, so the caller says. */
MenuWidths menu_widths(const MenuRow *rows, int32_t count, int32_t (*width_of)(Slice));

/* The game that a row starts; GAME_NONE for Custom, which has questions to ask first. */
Game menu_game(const LevelList *levels, int32_t index);

/* The row with this name or number, or -1. */
int32_t menu_find(const LevelList *levels, Slice text);

/* The row that starts this game. */
int32_t menu_find_game(const LevelList *levels, const Game *game);
