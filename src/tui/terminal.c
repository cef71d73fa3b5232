/* Starts and stops ncurses. */
#include "terminal.h"

#include <curses.h>
#include <locale.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/ioctl.h>
#include <termios.h>
#include <unistd.h>

#include "hilo/tui/tui.h"
#include "keyboard.h"
#include "pen.h"
#include "signals.h"

static SCREEN *screen;

static void protect_typing(void)
{
    struct termios modes;
    if (tcgetattr(STDIN_FILENO, &modes) == 0) {
        modes.c_iflag &= ~(tcflag_t)IXON; /* or a stray Ctrl-S would stop the screen */
        modes.c_lflag |= NOFLSH; /* or Ctrl-Z would take away a key that has just woken us */
        tcsetattr(STDIN_FILENO, TCSANOW, &modes);
        def_prog_mode();
    }
}

bool tui_open(void)
{
    setlocale(LC_CTYPE, "");
    /* In the background, tcdrain() stops us until the shell's fg. That must happen while the
     * signals are not ours, or `kill` could not end a stopped game. */
    tcdrain(STDOUT_FILENO);
    signals_catch();
    /* Ask the terminal for its size: LINES and COLUMNS go stale with the first resize. */
    use_env(FALSE);
    use_tioctl(TRUE);
    screen = newterm(NULL, stdout, stdin); /* initscr() would exit on an unknown terminal */
    if (!screen || !tigetstr("cup")) {
        tui_close();
        return false;
    }
    cbreak();
    noecho();
    protect_typing();
    typeahead(-1); /* never leave a paint half done because a key is waiting */
    keyboard_open();
    pen_choose_styles();
    return true;
}

void tui_close(void)
{
    if (screen) {
        endwin();
        delscreen(screen);
        screen = NULL;
    }
    signals_release();
}

void terminal_fit_window(void)
{
    struct winsize size;
    if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_row > 0 && size.ws_col > 0)
        resize_term(size.ws_row, size.ws_col);
    clearok(curscr, TRUE);
}

void terminal_obey_signal(int number)
{
    /* ncurses could resume by itself, but it would reset the palette, which may be the player's. */
    tui_close();
    raise(number);
    if (!tui_open())
        exit(EXIT_FAILURE);
}
