/* The standings of a race. */
#pragma once

#include <stdio.h>

#include "race.h"

/* In 80 columns. */
void standings_write(FILE *out, const Race *race);

void standings_print_csv(const Race *race);
