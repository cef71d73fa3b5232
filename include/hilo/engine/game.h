/* What the player chose to play, and the terms on which each round of it is dealt. */
#pragma once

#include "hilo/engine/tally.h"

typedef enum { GAME_NONE, GAME_LEVEL, GAME_DAILY, GAME_REVERSE } GameKind;

/* "Play again" starts the same game afresh. */
typedef struct {
    GameKind kind;
    Level level;
    bool secret_is_given;
    int32_t secret;
    Board board; /* if it is given, and not dealt */
    Date date;   /* of a past daily; if it is not set, the day on which each round starts */
} Game;

Game game_daily(void);

/* Reverse over the range of these rules, with their lie if they have one. */
Game game_reverse(const Rules *rules);

/* Whether the player has set the puzzle, by giving its secret or its board. */
bool game_is_given(const Game *game);

/* Whether playing it again deals another board. */
bool game_deals_boards(const Game *game);

/* What a round counts for. */
typedef enum {
    STAKE_PRACTICE,    /* nothing is stored */
    STAKE_RECORDED,    /* it goes into the history when it ends */
    STAKE_ONE_ATTEMPT, /* the same, and each step is kept before it is taken */
} Stake;

/* What a round with one attempt is known by: its date, or a number that only its ledger reads. */
typedef struct {
    Date daily;
    int32_t serial;
} RoundId;

/* What shows the player's progress. */
typedef enum { TRACK_SCORES, TRACK_LADDER, TRACK_WEEK } Track;

typedef struct {
    Stake stake;
    Rng rng;     /* all that chance decides */
    Rules rules; /* the level's, in the size that a ladder or a date chooses */
    Track track;
    bool lacks_its_past; /* and is practice for that */
    RoundId id;
    bool on_the_day; /* it is a daily, begun on its own date */
    Phrase title;
} Terms;

typedef struct {
    uint64_t seed;
    bool seed_is_known; /* to the player */
    uint64_t number;    /* of the round, among those that the seed gives */
    Date today;
} Occasion;

Terms terms_of_practice(const Game *game, Rng rng);

/* Only a ladder looks at the past, which is NULL if it cannot be read. */
Terms terms_deal(const Game *game, Occasion occasion, const Tallies *past);

/* Whether aiming at any number of the board shows its sum, as it does for a learner. */
bool terms_show_every_sum(const Terms *terms, const Board *board);

/* The daily is dealt from its date alone. */
int32_t daily_size(int32_t weekday);
Rng daily_draw(Date date);
