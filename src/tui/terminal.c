/* Starts and stops ncurses. */
#include "terminal.h"

#include <curses.h>
#include <locale.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/ioctl.h>
#include <termios.h>
#include <unistd.h>

#include "hilo/os/os.h"
#include "hilo/tui/tui.h"
#include "pen.h"

static SCREEN *screen;
static bool listens_to_mouse;

typedef enum {
    MODE_CLICKS_IN_ANY_COLUMN = 1006, /* the old form of a click ends at column 223 */
    MODE_MARKED_PASTES = 2004,
} Mode;

/* Older terminfo has no entry for these, and an ANSI terminal that lacks one ignores it. */
static void set_mode(Mode mode, bool is_on)
{
    const char *move = tigetstr("cup");
    if (move && strncmp(move, "\033[", 2) == 0) {
        putp(phrase("\033[?%d%c", (int)mode, is_on ? 'h' : 'l').s);
        fflush(stdout);
    }
}

static void close_screen(void)
{
    if (screen) {
        terminal_listen_to_mouse(false);
        set_mode(MODE_MARKED_PASTES, false);
        endwin();
        delscreen(screen);
        screen = NULL;
    }
}

bool terminal_open_screen(void)
{
    if (screen)
        return true;
    /* Ask the terminal for its size: LINES and COLUMNS go stale with the first resize. */
    use_env(FALSE);
    use_tioctl(TRUE);
    screen = newterm(NULL, stdout, stdin); /* initscr() would exit on an unknown terminal */
    if (!screen || !tigetstr("cup")) {
        close_screen();
        return false;
    }
    raw(); /* or Ctrl-S would freeze the screen, and a pasted Ctrl-C would end the game */
    noecho();
    /* keypad() would take the keypad out of numeric mode, and PuTTY's minus would then be F4. */
    if (tigetstr("rmkx"))
        putp(tigetstr("rmkx"));
    fflush(stdout);
    typeahead(-1); /* never leave a paint half done because a key is waiting */
    set_mode(MODE_MARKED_PASTES, true);
    pen_choose_styles();
    return true;
}

bool tui_open(void)
{
    setlocale(LC_CTYPE, "");
    /* In the background, tcdrain() stops us until the shell's fg. That must happen while the
     * signals are not ours, or `kill` could not end a stopped game. */
    tcdrain(STDOUT_FILENO);
    /* First, since ncurses puts in its own handlers where it finds none. */
    signals_catch_fatal_and((const int[]){SIGTSTP, SIGCONT, SIGWINCH, 0});
    if (!terminal_open_screen())
        signals_release();
    return screen != NULL;
}

void tui_close(void)
{
    close_screen();
    signals_release();
}

void terminal_fit_window(void)
{
    struct winsize size;
    if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_row > 0 && size.ws_col > 0)
        resize_term(size.ws_row, size.ws_col);
    clearok(curscr, TRUE);
}

bool terminal_is_linux_console(void)
{
    return strncmp(termname(), "linux", strlen("linux")) == 0 || strstr(termname(), ".linux");
}

bool tui_has_mouse(void)
{
    /* The Linux console's entry names one, though the console itself sends no clicks. */
    return tigetstr("kmous") && !terminal_is_linux_console();
}

void terminal_listen_to_mouse(bool listen)
{
    if (listen != listens_to_mouse && tui_has_mouse()) {
        mousemask(listen ? BUTTON1_PRESSED : 0, NULL);
        set_mode(MODE_CLICKS_IN_ANY_COLUMN, listen);
    }
    listens_to_mouse = listen;
}

static void add_base64(Text *text, Slice bytes)
{
    static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    for (size_t at = 0; at < bytes.length; at += 3) {
        uint32_t group = 0;
        for (size_t i = at; i < at + 3; i++)
            group = group << 8U | (i < bytes.length ? (uint8_t)bytes.bytes[i] : 0U);
        for (size_t i = 0; i < 4; i++)
            text_add(text, "%c",
                     at + i <= bytes.length ? digits[group >> (18 - 6 * i) & 63U] : '=');
    }
}

bool tui_can_copy(void)
{
    const char *request = tigetstr("Ms");
    return request && (intptr_t)request != -1;
}

void terminal_ask_to_copy(const Phrase *text)
{
    Text encoded = {0};
    add_base64(&encoded, slice_of(text->s));
    putp(tiparm(tigetstr("Ms"), "c", encoded.s));
    fflush(stdout);
}

int32_t terminal_escape_delay_ms(void)
{
    enum { USUAL_MS = 40 };
    const char *own = getenv("ESCDELAY"); /* which ncurses has read */
    return own && own[0] != '\0' ? clamped(get_escdelay(), 0, INT32_MAX / 4) : USUAL_MS;
}

Key terminal_key_of_sequence(const char *sequence)
{
    static const struct {
        const char *capability;
        Key key;
    } keys[] = {
        {"kcuu1", K_UP},     {"kcud1", K_DOWN},    {"kcub1", K_LEFT},  {"kcuf1", K_RIGHT},
        {"khome", K_HOME},   {"kend", K_END},      {"kpp", K_PAGE_UP}, {"knp", K_PAGE_DOWN},
        {"kdch1", K_DELETE}, {"kcbt", K_BACK_TAB}, {"kent", K_ENTER},
    };
    for (int32_t i = 0; i < COUNT_OF(keys); i++) {
        const char *sent = tigetstr(keys[i].capability);
        if (sent && strcmp(sent, sequence) == 0)
            return keys[i].key;
    }
    return K_NONE;
}

bool terminal_send_signal_of_key(Key key)
{
    static const struct {
        int slot, signal;
    } keys[] = {{VINTR, SIGINT}, {VQUIT, SIGQUIT}, {VSUSP, SIGTSTP}};
    struct termios modes;
    if (key == 0 || key >= ' ' || tcgetattr(STDIN_FILENO, &modes) != 0)
        return false;
    for (int32_t i = 0; i < COUNT_OF(keys); i++) {
        if (modes.c_cc[keys[i].slot] == key)
            return kill(0, keys[i].signal) == 0;
    }
    return false;
}

void terminal_obey_signal(int number)
{
    if (signal_is_fatal(number))
        signal(SIGTTOU, SIG_IGN); /* or in the background, closing the screen would stop us */
    /* ncurses could resume by itself, but it would reset the palette, which may be the player's. */
    close_screen();
    signals_obey(number);
}
