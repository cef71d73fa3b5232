/* The line that the player types on: the question, and what the answer so far would do. */
#pragma once

#include "hilo/app/app.h"

/* With the space that follows it. */
Phrase prompt_question(const App *app);

typedef struct {
    Phrase words; /* empty if there is nothing to say */
    bool is_warning;
    bool has_number; /* the entry is a number in range */
    int32_t number;
} Preview;

Preview prompt_preview(const App *app);

/* Of a number in the range. */
Preview preview_guess(const App *app, int32_t guess);
