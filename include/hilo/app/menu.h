/* The rows of the menu: the levels, and then the games that are not levels. */
#pragma once

#include "hilo/engine/play.h"

typedef struct {
    const char *name;
    const char *about;
    Phrase key;                 /* on the full screen */
    Phrase range, tries, twist; /* each may be empty */
} MenuRow;

int32_t menu_row_count(const LevelList *levels);
MenuRow menu_row(const LevelList *levels, int32_t index, Date today);

/* A line that heads a row's card, by its rules alone. */
Phrase menu_headline(const LevelList *levels, int32_t index, Date today);

/* The full screen has the daily beside the ladder, so there a row's place is not its index. */
int32_t menu_place_of(const LevelList *levels, int32_t index);
int32_t menu_row_at(const LevelList *levels, int32_t place);

/* The name of the group that starts at this place, or NULL. */
const char *menu_heading_at(const LevelList *levels, int32_t place);

/* Of a place, counting the headings. */
int32_t menu_line_of(const LevelList *levels, int32_t place);

/* NULL for a row that is no level. */
const Level *menu_level(const LevelList *levels, int32_t index);

/* GAME_NONE for Custom, which has questions to ask first. */
Game menu_game(const LevelList *levels, int32_t index);

/* Each is the row with this name, with this name or number, with this letter, or after this level;
 * or else -1. */
int32_t menu_find_name(const LevelList *levels, Slice name);
int32_t menu_find(const LevelList *levels, Slice text);
int32_t menu_find_key(const LevelList *levels, Slice key);
int32_t menu_find_next(const LevelList *levels, const Level *level);
