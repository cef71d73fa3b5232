/* The world outside the controller: the clock and the files. The controller's handlers never touch
 * it. They leave a request, which is plain data, and world_step() fetches the reply. */
#pragma once

#include "hilo/app/command.h"
#include "hilo/engine/tally.h"

typedef enum {
    WORLD_NOTHING,
    WORLD_SAVE_ROUND, /* no result is shown before its reply, so none is ever lost */
    WORLD_FIND_DAILY,
    WORLD_READ_HISTORY,
} WorldRequestKind;

typedef struct {
    WorldRequestKind kind;
    Record round; /* to save, or whose daily to find */
} WorldRequest;

typedef struct {
    bool daily_was_played;
    Tallies tallies; /* of the history; the controller takes them over */
    Text trouble;
} WorldReply;

typedef struct {
    Moment (*now)(void);
    void (*serve)(const WorldRequest *request, WorldReply *reply, const void *context);
    const void *context;
} World;

typedef struct App App;

/* All that a front end does with an input. Afterwards there is only the state to show. */
void world_step(const World *world, App *app, Input input);
