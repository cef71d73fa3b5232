/* The help that is the same on every screen. The keys and words come from the keymap. */
#pragma once

#include "hilo/engine/play.h"

typedef struct {
    const char *title;
    const char *text;
    bool is_about_the_screen; /* and so of no use in line mode */
} HelpTopic;

/* NULL past the last one. */
const HelpTopic *help_topic(int32_t index);

/* The worked board that follows a topic, and the guess to start from. False if it has none. */
bool help_example(int32_t index, Board *board, Sum *sum);

/* A game's own rule comes before the keys, and what does not bear on it comes last. */
typedef enum { HELP_LEADS, HELP_APPLIES, HELP_IS_BESIDE_THE_POINT } Relevance;

/* `play` is NULL at the menu. */
Relevance help_relevance(int32_t index, const Play *play);
