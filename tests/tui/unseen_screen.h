/* A screen of ncurses that the views can draw on, with no terminal behind it. */
#pragma once

#include <curses.h>
#include <locale.h>

#include "pen.h"

/* Returns the program's exit status. */
static inline int run_on_an_unseen_screen(int (*run_all)(void))
{
    FILE *nowhere = fopen("/dev/null", "r+");
    if (!setlocale(LC_CTYPE, "C.UTF-8") || !nowhere)
        return 1;
    SCREEN *screen = newterm("vt220", nowhere, nowhere);
    if (!screen)
        return 1;
    pen_choose_styles();
    const int failed = run_all();
    endwin();
    delscreen(screen);
    return failed + (fclose(nowhere) != 0);
}
