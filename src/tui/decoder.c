/* ncurses decodes the sequences that terminfo lists. This adds the ones that terminals send
 * regardless, and swallows the rest. Text goes on as bytes, so that it needs no locale. */
#include "keyboard.h"

#include <curses.h>
#include <stdlib.h>

#include "hilo/base/text.h"

#define CONTROL(letter) ((letter) - '@')

enum { ESCAPE = 27, DELETE = 127, ESCAPE_DELAY_MS = 40, LONGEST_SEQUENCE = 64 };

static const struct {
    const char *sequence;
    int code;
} common_sequences[] = {
    /* Arrows, Home and End, in normal and in application mode. */
    {"\033[A", KEY_UP},
    {"\033[B", KEY_DOWN},
    {"\033[C", KEY_RIGHT},
    {"\033[D", KEY_LEFT},
    {"\033OA", KEY_UP},
    {"\033OB", KEY_DOWN},
    {"\033OC", KEY_RIGHT},
    {"\033OD", KEY_LEFT},
    {"\033[H", KEY_HOME},
    {"\033OH", KEY_HOME},
    {"\033[1~", KEY_HOME},
    {"\033[F", KEY_END},
    {"\033OF", KEY_END},
    {"\033[4~", KEY_END},
    {"\033[5~", KEY_PPAGE},
    {"\033[6~", KEY_NPAGE},
    /* The numeric keypad, which keypad() itself puts in application mode. */
    {"\033OM", KEY_ENTER},
    {"\033Ok", '+'},
    {"\033Ol", ','},
    {"\033Om", '-'},
    {"\033On", '.'},
    {"\033Op", '0'},
    {"\033Oq", '1'},
    {"\033Or", '2'},
    {"\033Os", '3'},
    {"\033Ot", '4'},
    {"\033Ou", '5'},
    {"\033Ov", '6'},
    {"\033Ow", '7'},
    {"\033Ox", '8'},
    {"\033Oy", '9'},
};

static const struct {
    int code;
    Key key;
} named_keys[] = {
    {'\n', K_ENTER},
    {'\r', K_ENTER},
    {KEY_ENTER, K_ENTER},
    {'\b', K_BACKSPACE},
    {DELETE, K_BACKSPACE},
    {KEY_BACKSPACE, K_BACKSPACE},
    {'\t', K_TAB},
    {KEY_BTAB, K_BACK_TAB},
    {CONTROL('U'), K_CTRL_U},
    {CONTROL('W'), K_CTRL_W},
    {KEY_UP, K_UP},
    {KEY_DOWN, K_DOWN},
    {KEY_LEFT, K_LEFT},
    {KEY_RIGHT, K_RIGHT},
    {KEY_HOME, K_HOME},
    {KEY_END, K_END},
    {KEY_PPAGE, K_PAGE_UP},
    {KEY_NPAGE, K_PAGE_DOWN},
};

void keyboard_open(void)
{
    keypad(stdscr, TRUE);
    nodelay(stdscr, TRUE);
    const char *own_delay = getenv("ESCDELAY");
    if (!own_delay || own_delay[0] == '\0')
        set_escdelay(ESCAPE_DELAY_MS);
    for (int32_t i = 0; i < COUNT_OF(common_sequences); i++) {
        define_key(common_sequences[i].sequence, 0); /* an old binding would win */
        define_key(common_sequences[i].sequence, common_sequences[i].code);
    }
}

static int next_in_sequence(void)
{
    timeout(get_escdelay());
    const int code = getch();
    nodelay(stdscr, TRUE);
    return code;
}

/* After ESC [ or ESC O come parameters, and then one final byte. */
static void swallow_sequence(void)
{
    for (int32_t i = 0; i < LONGEST_SEQUENCE; i++) {
        const int code = next_in_sequence();
        const bool is_parameter = code >= ' ' && code < '@' && code != '$'; /* $ ends rxvt's */
        const bool is_console_prefix = code == '[' && i == 0;               /* Linux's ESC [ [ A */
        if (code != ERR && (code < ' ' || code >= DELETE))
            ungetch(code); /* no part of a sequence, so this one was cut short */
        if (!is_parameter && !is_console_prefix)
            return;
    }
}

/* What follows the first byte of a character of several, as with Alt-é. */
static void swallow_continuation_bytes(void)
{
    int code = getch();
    while (code >= 0x80 && code < 0xC0)
        code = getch();
    if (code != ERR)
        ungetch(code);
}

static Keystroke read_after_escape(void)
{
    /* ncurses has waited for more by now, so if nothing is there, the key was Esc itself. */
    const int code = getch();
    if (code == ESCAPE)
        ungetch(code);
    if (code == ERR || code == ESCAPE)
        return (Keystroke){KEYSTROKE_KEY, K_ESCAPE};
    if (code == '[' || code == 'O')
        swallow_sequence();
    else
        swallow_continuation_bytes();
    return (Keystroke){KEYSTROKE_IGNORED, K_NONE};
}

Keystroke keyboard_read(void)
{
    const int code = getch();
    if (code == ERR)
        return (Keystroke){KEYSTROKE_NONE, K_NONE};
    if (code == ESCAPE)
        return read_after_escape();
    if (code == CONTROL('L'))
        return (Keystroke){KEYSTROKE_REDRAW, K_NONE};
    for (int32_t i = 0; i < COUNT_OF(named_keys); i++) {
        if (named_keys[i].code == code)
            return (Keystroke){KEYSTROKE_KEY, named_keys[i].key};
    }
    /* A NUL is typed too: were it dropped, garbage on both sides of it could pass for a guess. */
    const bool is_text = code == 0 || (code >= ' ' && code < K_NONE);
    return is_text ? (Keystroke){KEYSTROKE_KEY, (Key)code} : (Keystroke){KEYSTROKE_IGNORED, K_NONE};
}
