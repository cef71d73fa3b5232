/* The outside, as a front end is given it. Neither front end knows of clocks or files. */
#pragma once

#include "hilo/app/app.h"

typedef struct {
    Moment (*now)(void);
    /* Runs `app->errand`. It must come before a result is shown, so that none is ever lost. */
    void (*run_errand)(App *app, const void *context);
    const void *context;
} World;
