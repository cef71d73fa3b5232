/* The pages of line mode that the subcommands print as well. */
#pragma once

#include "hilo/app/app.h"

void plain_print_review(const Review *review);
void plain_print_all_time(const Tallies *tallies, bool keeps_history, Date today);

/* As "hilo: message", on standard error. */
void plain_complain(const char *message);
