/* The event loop, and what it has drawn. */
#pragma once

#include "hilo/app/app.h"
#include "layout.h"

typedef struct {
    void (*draw)(void *self);
    void (*take)(void *self, Input input);
    void *self;
    const bool *is_over;    /* as it must be after ACTION_HANG_UP */
    bool keys_send_signals; /* Ctrl-C and its like */
} Scene;

void loop_run(const Scene *scene);

/* Sees the bytes before the decoder does, and may take some out. Returns how many are left. */
typedef size_t InputFilter(char *bytes, size_t length);
void loop_filter_input(InputFilter *filter);

/* draw.c: draws the whole screen from the state. Nothing tracks what changed: that is ncurses'
 * work. */

/* Whether the window is large enough to play in. */
bool window_is_large_enough(void);

Rect draw_frame(int32_t rows);
Viewport draw(const App *app);
