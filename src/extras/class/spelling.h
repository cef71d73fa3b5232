/* What may be a pupil's name, and when two names are one. */
#pragma once

#include "hilo/base/text.h"

enum { MAX_PUPIL_CHARACTERS = 30 };

bool spelling_check(Slice name, Text *why);

/* The name without the differences in spacing and apostrophes. slice_matches() sees to the rest. */
Text spelling_look(Slice name);

/* Letter case, spacing, the shape of an apostrophe and what does not show make no difference. */
bool spelling_looks_alike(Slice first, const char *second);
