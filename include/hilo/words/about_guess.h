/* Why one guess was as good or as bad as it was, in numbers. */
#pragma once

#include "hilo/engine/review.h"

typedef enum { WHY_IN_BRIEF, WHY_IN_FULL } WhyLength;

/* In a few lines. */
void say_why(Text *text, const Review *review, int32_t turn, WhyLength length);

/* On a new line. It is called a rule of thumb wherever it is not known to hold. */
void say_rule_of_three(Text *text, const Review *review, int32_t turn);
