/* Starts and stops ncurses. */
#include "terminal.h"

#include <curses.h>
#include <locale.h>
#include <sys/ioctl.h>
#include <termios.h>
#include <unistd.h>

#include "hilo/tui/tui.h"
#include "keyboard.h"
#include "pen.h"
#include "signals.h"

static SCREEN *screen;

/* A stray Ctrl-S would freeze the screen, with nothing to say why. */
static void turn_off_flow_control(void)
{
    struct termios modes;
    if (tcgetattr(STDIN_FILENO, &modes) == 0) {
        modes.c_iflag &= ~(tcflag_t)IXON;
        tcsetattr(STDIN_FILENO, TCSANOW, &modes);
        def_prog_mode();
    }
}

bool tui_open(void)
{
    setlocale(LC_CTYPE, "");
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
    turn_off_flow_control();
    typeahead(-1);        /* never leave a paint half done because a key is waiting */
    idcok(stdscr, FALSE); /* looking for text to slide sideways costs more than it saves */
    keyboard_open();
    pen_choose_styles();
    /* Until it has been ended and resumed once, ncurses 6 flushes after every move of the cursor.
     * From then on a paint is one write(), which is faster and cannot be seen half done. */
    endwin();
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
    terminal_forget_contents();
}

void terminal_forget_contents(void)
{
    clearok(curscr, TRUE);
}

void terminal_hand_back(void)
{
    endwin();
}
