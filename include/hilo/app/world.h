/* The world outside the controller: the clock and the files. The controller's handlers never touch
 * it. They leave a request, which is plain data, and world_step() fetches the reply. */
#pragma once

#include "hilo/app/command.h"
#include "hilo/engine/daily.h"
#include "hilo/engine/play.h"
#include "hilo/engine/tally.h"

typedef enum {
    WORLD_NOTHING,
    WORLD_KEEP_ATTEMPT, /* of an open round; with nothing in it yet, it only looks for one */
    WORLD_SAVE_ROUND,   /* no result is shown before its reply, so none is ever lost */
    WORLD_READ_PAST,
    WORLD_FIND_UNFINISHED, /* a pupil's, with the past */
} WorldRequestKind;

typedef struct {
    WorldRequestKind kind;
    const Play *play;
    Moment now;
    bool is_attempt; /* the round is one that is kept after every guess */
} WorldRequest;

/* What the files say of the rounds so far. */
typedef struct {
    Date as_of; /* not set until they are read */
    Tallies tallies;
    Text warning;
    DailyStage daily_stage; /* of that day's puzzle */
    int32_t daily_guesses;
    bool yesterday_is_unfinished;
} Past;

typedef enum {
    FOUND_NOTHING,
    FOUND_AN_ATTEMPT, /* at the same round, which had got further; ours was not kept */
    FOUND_IN_HISTORY, /* the daily was played before */
} Finding;

typedef struct {
    Finding finding;
    Attempt *attempt; /* room for what was found */
    Text trouble;
    Past past; /* also after an attempt is saved; the controller takes it over */
} WorldReply;

typedef struct {
    Moment (*now)(void);
    void (*serve)(const WorldRequest *request, WorldReply *reply, const void *context);
    const void *context;
} World;

typedef struct App App;

/* All that a front end does with an input. Afterwards there is only the state to show. */
void world_step(const World *world, App *app, Input input);
