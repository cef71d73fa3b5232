/* The help that is the same on every screen. The keys and words come from the keymap. */
#pragma once

#include "hilo/engine/play.h"

typedef struct {
    const char *title;
    const char *text;
    bool is_about_the_screen; /* and so of no use in line mode */
} HelpTopic;

/* NULL past the last one. The first is the game itself. */
const HelpTopic *help_topic(int32_t index);

/* Whether the topic bears on the game. If that is NULL, they all do. */
bool help_topic_applies(int32_t index, const Game *game);
