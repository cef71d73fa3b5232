/* Two short sentences, to go with the picture of a guess beside a better one. */
#pragma once

#include "hilo/engine/review.h"

typedef struct {
    Phrase finding, reason;
} Caption;

Caption caption_of_guess(const Review *review, int32_t turn);
