/* The help that is the same on every screen. The keys and words come from the keymap. */
#pragma once

#include "hilo/app/app.h"

typedef struct {
    const char *title;
    const char *text;
} HelpTopic;

/* NULL past the last one. The first is the game itself. */
const HelpTopic *help_topic(int32_t index);

/* Whether the topic bears on the game that is being played. At the menu, they all do. */
bool help_topic_applies(const App *app, int32_t index);
