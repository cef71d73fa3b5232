/* The event loop. The game runs in it, and so does a question before the game. */
#pragma once

#include "hilo/app/command.h"

typedef struct {
    void (*draw)(void *self);
    void (*take)(void *self, Input input);
    void *self;
    const bool *is_over;    /* as it must be after ACTION_HANG_UP */
    bool keys_send_signals; /* Ctrl-C and its like */
} Scene;

void loop_run(const Scene *scene);
