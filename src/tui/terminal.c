/* Starts and stops ncurses. */
#include "terminal.h"

#include <curses.h>
#include <locale.h>
#include <signal.h>
#include <sys/ioctl.h>
#include <termios.h>
#include <unistd.h>

#include "hilo/tui/tui.h"
#include "keyboard.h"
#include "one_write.h"
#include "pen.h"
#include "signals.h"

static SCREEN *screen;

static void prevent_freezes(void)
{
    struct termios modes;
    if (tcgetattr(STDIN_FILENO, &modes) == 0) {
        modes.c_iflag &= ~(tcflag_t)IXON; /* or a stray Ctrl-S would stop the screen */
        modes.c_cc[VMIN] = 0; /* or a read would block, if Ctrl-Z has just emptied the queue */
        tcsetattr(STDIN_FILENO, TCSANOW, &modes);
        def_prog_mode();
    }
}

/* In the background, tcdrain() stops us until the shell's fg. That must happen while the signals
 * are not ours, or `kill` could not end a stopped game. */
static void take_signals_in_the_foreground(void)
{
    tcdrain(STDOUT_FILENO);
    signals_catch();
}

bool tui_open(void)
{
    setlocale(LC_CTYPE, "");
    take_signals_in_the_foreground();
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
    prevent_freezes();
    typeahead(-1);        /* never leave a paint half done because a key is waiting */
    idcok(stdscr, FALSE); /* looking for text to slide sideways costs more than it saves */
    paint_in_one_write();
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
    endwin();
    signals_release();
    raise(number);
    take_signals_in_the_foreground();
}
