/* The game as a scene of the event loop. */
#pragma once

#include "loop.h"

/* Two clicks within this time, and at nearly one place, are a double click. Windows allows
 * 500 ms, and a link may delay the second click more than the first. */
enum { DOUBLE_CLICK_MS = 700 };

/* It starts out with the first two fields set, and the rest zero. */
typedef struct {
    App *app;
    int64_t (*milliseconds)(void);
    struct {
        bool is_live;  /* no key has come since */
        bool is_whole; /* it pressed a button or changed the screen, so it wants no second half */
        Point point;
        Input input;
        int64_t taken_at;
    } last_click;
} GameScene;

Scene game_scene(GameScene *game);
