/* Why one guess was as good or as bad as it was, in numbers. */
#pragma once

#include "hilo/engine/review.h"

typedef enum { WHY_IN_BRIEF, WHY_IN_FULL } WhyLength;

/* In a few lines. */
void say_why(Text *text, const Review *review, int32_t turn, WhyLength length);
