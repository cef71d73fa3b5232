/* Draws the whole screen from the state. Nothing tracks what changed: that is ncurses' work. */
#pragma once

#include "hilo/app/app.h"

/* Whether the window is large enough to play in. */
bool draw_has_room(void);

Viewport draw(const App *app);
