/* A level is rules with a name. The list of them is what the menu offers. */
#pragma once

#include "hilo/engine/rules.h"

enum { MAX_NAME_BYTES = 120, MAX_ABOUT_BYTES = 1000, MAX_LEVELS_PER_FILE = 100 };
enum { MAX_LEVELS = 2 * MAX_LEVELS_PER_FILE }; /* the built-in file's, and the player's */

#define DEFAULT_LEVEL_NAME "Classic"
#define DAILY_NAME "Daily"
#define REVERSE_NAME "Reverse"
#define REVERSE_LIAR_NAME "Reverse Liar"
#define CUSTOM_NAME "Custom"

typedef struct {
    char name[MAX_NAME_BYTES + 1];
    char about[MAX_ABOUT_BYTES + 1];
    char next[MAX_NAME_BYTES + 1]; /* the level to go on to, or the daily; it may be empty */
    Rules rules;
    bool is_ladder; /* the rules then have the size of a board that is off the ladder: practice */
    int32_t par;
} Level;

typedef struct {
    int32_t count;
    Level levels[MAX_LEVELS];
} LevelList;

Level level_make(const char *name, const Rules *rules);

/* Custom is stored as the name of any rules that have none. */
bool level_is_custom(const char *name);

/* The name to show: a board is Toll, also where it is stored as Custom. */
const char *level_title(const char *name, const Rules *rules);

bool level_name_is_reserved(Slice name);

/* NULL if no level has this name, in any letter case. An exact match wins. */
const Level *level_list_find(const LevelList *list, Slice name);
