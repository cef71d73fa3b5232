/* The full-screen game. */
#pragma once

#include "hilo/app/app.h"

/* False, with the terminal left alone, if terminfo does not know how to draw on it. */
bool tui_open(void);

bool tui_has_unicode(void);
bool tui_can_copy(void);

/* Plays until the player quits or the terminal closes. A fatal signal never comes back from it. */
void tui_run(App *app);

/* Asks for a line, under a few sentences, before there is a game. False if the terminal closes. */
bool tui_ask(const char *sentences, const char *question, Entry *answer);

void tui_close(void);
