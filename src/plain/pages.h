/* The pages that only a game in line mode prints. */
#pragma once

#include "hilo/app/app.h"

void plain_print_menu(const App *app);
void plain_print_help(const App *app);
void plain_print_guesses(const Play *play);

/* False, with nothing printed, if no round has been won. */
bool plain_print_high_scores(const Tallies *session);
