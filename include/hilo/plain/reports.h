/* The pages of line mode that the subcommands print as well. */
#pragma once

#include "hilo/engine/review.h"
#include "hilo/engine/tally.h"

typedef enum { REVIEW_THE_MISTAKES, REVIEW_EVERY_GUESS } ReviewExtent;

/* `number` is NULL if it is not known. */
void plain_print_review(const Review *review, const int32_t *number, ReviewExtent extent);

void plain_print_all_time(const Tallies *tallies, bool keeps_history, Date today);

/* As "hilo: message", on standard error. */
void plain_complain(const char *message);
