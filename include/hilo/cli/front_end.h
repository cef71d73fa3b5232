/* The full screen or line mode, whichever suits the terminal, behind one set of functions. */
#pragma once

#include "hilo/app/app.h"
#include "hilo/cli/options.h"

/* Whether the output is a terminal that can be drawn on, and no one has asked for plain lines. */
bool front_end_may_draw(const Options *options);

/* Picks one, and tells the setup what it can do. */
void front_end_open(Setup *setup, const Options *options);
void front_end_close(const Setup *setup);

/* Asks for a line, under sentences that each end in a newline. False at the end of the input. */
bool front_end_ask(const Setup *setup, const char *sentences, const char *question, Entry *answer);

/* Plays until the player quits. NULL if there is no memory; else the caller destroys it. */
App *front_end_play(const Setup *setup);
