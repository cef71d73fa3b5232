/* Line mode: the whole game in sentences, for pipes, scripts and screen readers. */
#pragma once

#include "hilo/app/app.h"

/* Plays until the player quits or the input ends. Input that is not typed at a terminal is shown
 * after its prompt, as a terminal would have done. */
void plain_run(App *app);

/* The last words of a session, in either front end. */
void plain_say_goodbye(const App *app);
