/* Until it has been ended and resumed once, ncurses 6 flushes after every move of the cursor. */
#include "one_write.h"

#include <curses.h>

typedef struct {
    char *string;
    char first_byte;
} Muted;

/* Empties one of the terminal's control strings, in ncurses' own table. */
static Muted mute(const char *capability)
{
    Muted muted = {.string = tigetstr(capability)};
    if (muted.string) {
        muted.first_byte = muted.string[0];
        muted.string[0] = '\0';
    }
    return muted;
}

static void unmute(Muted muted)
{
    if (muted.string)
        muted.string[0] = muted.first_byte;
}

void paint_in_one_write(void)
{
    /* Every resume would reset the palette, which may be the player's own. We never alter it. */
    mute("oc");

    /* Stay on the alternate screen meanwhile, or the shell would flash up. */
    const Muted enter = mute("smcup");
    const Muted leave = mute("rmcup");
    endwin();
    refresh();
    unmute(enter);
    unmute(leave);
}
