/* The full-screen game. */
#pragma once

#include "hilo/app/app.h"

/* False, with the terminal left alone, if terminfo does not know how to draw on it. */
bool tui_open(void);

bool tui_can_copy(void);
bool tui_has_mouse(void);

/* Plays until the player quits or the terminal closes. A fatal signal never comes back from it. */
void tui_run(App *app);

void tui_close(void);
