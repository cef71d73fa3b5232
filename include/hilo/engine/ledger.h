/* The controller's only way to storage. It asks the ledger first, and acts on the answer.
 * store/ledger.c is the real one, and docs/design.md follows a guess through it. */
#pragma once

#include "hilo/engine/play.h"
#include "hilo/engine/tally.h"

typedef enum { DAILY_NOT_BEGUN, DAILY_BEGUN, DAILY_WON, DAILY_LOST } DailyStage;

/* What the ledger says of the rounds so far. */
typedef struct {
    Tallies tallies;
    bool is_unreadable;
    Text warning; /* why it is unreadable, or what was skipped */

    DailyStage daily_stage; /* of today's puzzle */
    const Record *daily;    /* or NULL */
    bool yesterday_is_unfinished;
} Past;

/* What the ledger has of a round with one attempt. It knows the round by its id, and never by its
 * moves. */
typedef enum {
    FOUND_NO_OBSTACLE,
    FOUND_DAMAGED_ATTEMPT, /* which is no obstacle either */
    FOUND_FURTHER_ON,      /* by another window, or by a game that has since ended */
    FOUND_IN_HISTORY,
    FOUND_TROUBLE, /* the files cannot be read or written */
} FindingKind;

typedef struct {
    FindingKind kind;
    const Attempt *attempt; /* that is further on */
    Text trouble;           /* the cause, or the damage */
} Finding;

/* What a call points to lasts until the next call. */
typedef struct {
    /* Empty at first. Once it has caught up, its tallies follow each round that is recorded. */
    const Past *past;

    /* Brings all of the past up to date, since another window may have played. */
    void (*catch_up)(void *self, Date today);

    /* It changes nothing, so it also tells what a round would be. */
    Terms (*deal)(void *self, const Game *game, Occasion occasion);

    Finding (*look)(void *self, const Play *play);

    /* Looks and, if there is no obstacle, stores the round as it will be after the step. No other
     * game can come in between. */
    Finding (*keep)(void *self, const Play *play, Step step);

    /* Puts a round that is over into the history, unless it is there already. */
    bool (*record)(void *self, const Play *play, Moment now, Text *why);

    void *self;
} Ledger;
