/* We cannot know the background. So each of the 256-colour choices has a contrast of 3:1 or more on
 * white, on black and on dark grey, and of the eight old colours only the two that
 * can be read on white and on black are used. */
#include "palette.h"

enum { BLUE = 32, GREEN = 29, ORANGE = 166, GOLD = 136, PURPLE = 134, RED = 167, GREY = 244 };
enum { OLD_RED = 1, OLD_MAGENTA = 5 };

Look palette_look(Style style)
{
    static const Look looks[STYLE_COUNT] = {
        [STYLE_PLAIN] = {false, false, OWN_COLOUR, OWN_COLOUR},
        [STYLE_STRONG] = {true, false, OWN_COLOUR, OWN_COLOUR},
        [STYLE_FAINT] = {false, false, GREY, OWN_COLOUR},
        [STYLE_TITLE] = {true, false, BLUE, OWN_COLOUR},
        [STYLE_POSSIBLE] = {false, false, BLUE, OWN_COLOUR},
        [STYLE_DOUBTFUL] = {false, false, PURPLE, OLD_MAGENTA},
        [STYLE_PERFECT] = {true, false, GREEN, OWN_COLOUR},
        [STYLE_COIN] = {false, false, GOLD, OLD_MAGENTA},
        [STYLE_TOO_LOW] = {false, false, BLUE, OWN_COLOUR},
        [STYLE_TOO_HIGH] = {false, false, ORANGE, OLD_MAGENTA},
        [STYLE_GOOD] = {false, false, GREEN, OWN_COLOUR},
        [STYLE_BAD] = {false, false, RED, OLD_RED},
        [STYLE_DEARER] = {true, false, ORANGE, OLD_MAGENTA},
        [STYLE_ALARM] = {true, false, RED, OLD_RED},
        [STYLE_CHOSEN] = {true, true, BLUE, OWN_COLOUR},
        [STYLE_WON] = {true, true, GREEN, OWN_COLOUR},
        [STYLE_LOST] = {true, true, RED, OLD_RED},
    };
    return looks[style];
}
