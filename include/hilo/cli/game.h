/* The steps from a command line to a game that is played. */
#pragma once

#include "hilo/app/app.h"
#include "hilo/cli/subcommand.h"

/* choice.c: the game that the options ask for, or else the default level. */
bool choose_game(Game *game, const Options *options, const LevelList *levels, Date today,
                 Text *why);

/* front_end.c: the full screen or line mode, whichever suits the terminal */

/* Whether the output is a terminal that can be drawn on, and no one has asked for plain lines. */
bool front_end_may_draw(const Options *options);

/* Picks one, and tells the setup what it can do. */
void front_end_open(Setup *setup, const Options *options);
void front_end_close(const Setup *setup);

/* Plays until the player quits. */
void front_end_run(App *app);

/* run_game.c */

/* Fills in the levels, the seed and the first game. */
Status game_set_up(Setup *setup, Call *call);

/* Once the front end is closed: says goodbye, and destroys `app`. Without one, `why` has the cause,
 * if any. */
Status game_end(App *app, const Setup *setup, Text *why);
