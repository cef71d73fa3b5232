/* Where a player stands at one game, and what a round has made of that. Both are plain data, which
 * each front end presents in its own way. */
#pragma once

#include "hilo/engine/game.h"

typedef struct {
    Track track;
    HighScore
        best[HIGH_SCORES]; /* this session's. A round that counts is not set against practice. */
    int32_t count;
    int32_t best_ever; /* 0 if there is none, or no history */
    int64_t played, won, wins_in_a_row;
    Ladder ladder;
    Week week;
    int32_t days_in_a_row;
} Standing;

typedef struct {
    Standing before, after;
    int32_t place; /* among the session's high scores, from 1; or 0 */
    bool is_new_best;
    int32_t size_tomorrow; /* after today's daily; or 0 */
    bool earned_no_tick;   /* it was a retry, and its level has yet to be won from the start */
    int32_t next_row;      /* of the menu, that the win leads on to; or -1 */
    const char *next_name, *next_about; /* of that row, or NULL if it is not to be named */
    bool names_its_board;
} RoundResult;
