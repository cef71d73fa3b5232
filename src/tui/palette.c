/* We cannot know the background. So each of the 256-colour choices has a contrast of 3:1 or more on
 * white, on black and on dark grey, and of the eight old colours only the two that
 * can be read on white and on black are used. The Linux console is known to be black, and has
 * colours of its own. */
#include "palette.h"

enum { BLUE = 32, GREEN = 29, ORANGE = 166, GOLD = 136, PURPLE = 134, RED = 167, GREY = 244 };
enum { OLD_RED = 1, OLD_GREEN, OLD_YELLOW, OLD_MAGENTA = 5, OLD_CYAN };

Look palette_look(Style style)
{
    static const Look looks[STYLE_COUNT] = {
        [STYLE_PLAIN] = {false, false, OWN_COLOUR, OWN_COLOUR, OWN_COLOUR},
        [STYLE_STRONG] = {true, false, OWN_COLOUR, OWN_COLOUR, OWN_COLOUR},
        [STYLE_FAINT] = {false, false, GREY, OWN_COLOUR, OWN_COLOUR},
        [STYLE_TITLE] = {true, false, BLUE, OWN_COLOUR, OLD_CYAN},
        [STYLE_POSSIBLE] = {false, false, BLUE, OWN_COLOUR, OLD_CYAN},
        [STYLE_DOUBTFUL] = {false, false, PURPLE, OLD_MAGENTA, OLD_MAGENTA + BRIGHT},
        [STYLE_PERFECT] = {true, false, GREEN, OWN_COLOUR, OLD_GREEN},
        [STYLE_COIN] = {false, false, GOLD, OLD_MAGENTA, OLD_YELLOW + BRIGHT},
        [STYLE_TOO_LOW] = {false, false, BLUE, OWN_COLOUR, OLD_CYAN},
        [STYLE_TOO_HIGH] = {false, false, ORANGE, OLD_MAGENTA, OLD_YELLOW},
        [STYLE_GOOD] = {false, false, GREEN, OWN_COLOUR, OLD_GREEN},
        [STYLE_BAD] = {false, false, RED, OLD_RED, OLD_RED + BRIGHT},
        [STYLE_DEARER] = {true, false, ORANGE, OLD_MAGENTA, OLD_MAGENTA + BRIGHT},
        [STYLE_ALARM] = {true, false, RED, OLD_RED, OLD_RED + BRIGHT},
        [STYLE_CHOSEN] = {true, true, BLUE, OWN_COLOUR, OLD_CYAN},
        [STYLE_WON] = {true, true, GREEN, OWN_COLOUR, OLD_GREEN},
        [STYLE_LOST] = {true, true, RED, OLD_RED, OLD_YELLOW},
    };
    return looks[style];
}
