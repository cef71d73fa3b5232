/* The help that is the same on every screen. The keys and words come from the keymap. */
#pragma once

#include <stdint.h>

typedef struct {
    const char *title;
    const char *text;
} HelpTopic;

/* NULL past the last one. */
const HelpTopic *help_topic(int32_t index);
