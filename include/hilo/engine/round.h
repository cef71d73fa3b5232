/* A round is its rules and its moves. The numbers left, the tries left and the outcome all follow
 * from those, so they are worked out and never stored. */
#pragma once

#include "hilo/engine/position.h"

typedef struct {
    Rules rules;
    bool given_up;
    int32_t count; /* of valid guesses */
    Move moves[MAX_GUESSES];
} Round;

typedef enum { ROUND_OPEN, ROUND_WON, ROUND_LOST } Outcome;

typedef enum {
    GUESS_COUNTS,
    GUESS_NOT_AN_INTEGER,
    GUESS_OUT_OF_RANGE,
    GUESS_REPEATED,
    /* Only with tolls: */
    GUESS_RULED_OUT,
    GUESS_TOO_DEAR,
} GuessCheck;

void round_start(Round *round, const Rules *rules);

/* Reads an entry as a guess, and says whether it would count. `position` is the round's own. */
GuessCheck round_check_guess(const Round *round, Position position, Slice entry, int32_t *guess);

/* Whether tolls forbid a guess in the range, after these moves. Without tolls, it counts. */
GuessCheck check_toll(const Rules *rules, const Move *earlier, int32_t count, int32_t guess);

void round_add(Round *round, Move move);
const Move *round_last_move(const Round *round);

Outcome round_outcome(const Round *round);

/* With tolls, these are coins. */
int32_t round_tries_left(const Round *round);
bool round_has_guess(const Round *round, int32_t guess);
Position round_position(const Round *round);

/* The most numbers that may be left after this turn, for a win to stay certain. It is 0 where that
 * tells nothing: with a lie, after the last try, or where the whole range would fit. */
int32_t round_room_after(const Round *round, int32_t turn);

enum { NO_LIE = -1 };

/* The index of the first answer that is false if the number is `number`, or NO_LIE. */
int32_t round_find_lie(const Round *round, int32_t number);

/* Two on each side always suffice: one may be the lie, and the other then holds. */
enum { MAX_CONFLICTING = 4 };

typedef struct {
    int32_t count;
    int32_t turns[MAX_CONFLICTING]; /* indexes of moves, earliest first */
} Conflict;

/* Where no number is left: answers that none fits, with no needless one among them. */
Conflict round_find_conflict(const Round *round);
