/* The styles, and their colours. */
#pragma once

#include <stdbool.h>

typedef enum {
    STYLE_PLAIN,
    STYLE_STRONG,
    STYLE_FAINT,
    STYLE_TITLE,
    STYLE_POSSIBLE,
    STYLE_DOUBTFUL,
    STYLE_PERFECT,
    STYLE_COIN,
    STYLE_TOO_LOW,
    STYLE_TOO_HIGH,
    STYLE_GOOD,
    STYLE_BAD,
    STYLE_DEARER,
    STYLE_ALARM,
    /* Filled, so that each is the loudest thing near it. */
    STYLE_CHOSEN,
    STYLE_WON,
    STYLE_LOST,
    STYLE_COUNT,
} Style;

enum { OWN_COLOUR = -1 }; /* the terminal's */
enum { BRIGHT = 8 };      /* added to one of the console's, which shows it for bold */

typedef struct {
    bool bold, reverse;
    short of_256, of_8, of_console;
} Look;

Look palette_look(Style style);
