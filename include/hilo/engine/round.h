/* A round is its rules, its board and its moves. The numbers left, the tries left and the outcome
 * all follow from those, so they are worked out and never stored. */
#pragma once

#include "hilo/engine/position.h"

typedef struct {
    Rules rules;
    Board board; /* empty without tolls */
    bool given_up;
    int32_t count; /* of valid guesses */
    Move moves[MAX_GUESSES];
} Round;

typedef enum { ROUND_OPEN, ROUND_WON, ROUND_LOST } Outcome;

typedef enum {
    GUESS_COUNTS,
    GUESS_NOT_AN_INTEGER,
    GUESS_AFTER_THE_END,
    GUESS_OUT_OF_RANGE,
    GUESS_REPEATED,
    /* Only with tolls: */
    GUESS_RULED_OUT,
    GUESS_TOO_DEAR,
} GuessCheck;

void round_start(Round *round, const Rules *rules, const Board *board);

/* Whether the rules allow this guess next. */
GuessCheck round_check_guess(const Round *round, int32_t guess);

/* The same for what a player has typed, which may also be no number, or a slip of the finger.
 * `position` is the round's own. */
GuessCheck round_check_entry(const Round *round, Position position, Slice entry, int32_t *guess);

/* Adds moves from a file to a round that has none. False if they could not have been played. */
bool round_replay(Round *round, const Move *moves, int32_t count);

/* Whether the answers leave this number possible. For one number, it is quicker than a position. */
bool round_allows(const Round *round, int32_t number);

/* NULL without tolls. */
const Board *round_board(const Round *round);

void round_add(Round *round, Move move);
const Move *round_last_move(const Round *round);

Outcome round_outcome(const Round *round);

/* With tolls, tries are coins: a guess takes as many as its toll, and the purse is exactly par. */
int32_t round_price(const Round *round, int32_t guess);
int32_t round_par(const Round *round);
int32_t round_tries_left(const Round *round);

/* The tries at the start or, where they are unlimited, par. */
int32_t round_full_tries(const Round *round);

/* Whether the tries are few enough to speak of. */
bool round_has_a_limit(const Round *round);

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
