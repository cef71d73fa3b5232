/* The real program on a pseudo-terminal, with libvterm playing the terminal. */
#pragma once

#include <termios.h>
#include <vterm.h>

#include "hilo/base/span.h"
#include "sandbox.h"

typedef struct {
    pid_t pid; /* 0 once it has been waited for */
    int master;
    VTerm *vterm;
    struct termios modes_before;
    bool on_alternate_screen, cursor_is_visible, reports_mouse;
    size_t bytes_received;
    time_t last_output;
    bool received_non_ascii;
    Text system_command; /* the last that ESC ] began, such as a reset of the palette */
    bool in_system_command;
    int alternate_screen_entries;
    char last_bytes[5];
    VTermPos last_click;
} Terminal;

/* A test with a fresh home, whose program is ended after it. */
#define terminal_test(name) cmocka_unit_test_setup_teardown(name, sandbox_open, terminal_teardown)
int terminal_teardown(void **state);

/* Ends the last one. With "exec hilo ..." for the command, `pid` is the game's own. SIGHUP
 * is ignored, unless the command starts with "trap - HUP". */
Terminal *terminal_start(int columns, int lines, const char *command);

void terminal_send(Terminal *terminal, Slice bytes);
void terminal_type(Terminal *terminal, const char *text);
void terminal_send_made(Terminal *terminal); /* what libvterm has made of a key or the mouse */
void terminal_press(Terminal *terminal, VTermKey key);

/* These come back once the program is at rest again. The text is clicked where it last occurs,
 * and never so soon after a click nearby that the two are a double click. */
void terminal_click(Terminal *terminal, int row, int column);
void terminal_click_on(Terminal *terminal, const char *text);

/* The longest run of the lower bar's glyphs, which is as wide as the game. */
typedef struct {
    int row;
    Span columns;
} Bar;
Bar terminal_find_bar(const Terminal *terminal);

void terminal_resize(Terminal *terminal, int columns, int lines);

/* What is on the screen now, without trailing blanks. It lasts until the next call. */
const char *terminal_text(const Terminal *terminal);
bool terminal_shows_colour(const Terminal *terminal);

/* These wait for what they expect, and fail the test at a deadline. */
void terminal_await(Terminal *terminal, const char *text);
void terminal_await_either(Terminal *terminal, const char *text, const char *other);
void terminal_await_screen(Terminal *terminal, const char *screen);
int terminal_await_exit(Terminal *terminal);
void terminal_await_end_of(Terminal *terminal, pid_t job); /* that the program has started */

/* Until the program has read all that was sent, and sleeps with nothing more to say. */
void terminal_await_rest(Terminal *terminal);

/* Wipes the screen and presses Ctrl-L, so that only a live game can show the text. */
void terminal_await_repaint(Terminal *terminal, const char *text);

/* Awaits tests/screen/expected/NAME.txt: text and styles, with times masked.
 * With HILO_RECORD_SCREENS=1 in the environment, it writes that file instead. */
void terminal_expect(Terminal *terminal, const char *name);

/* Takes in output until there has been none for so long. */
void terminal_settle(Terminal *terminal, int milliseconds);
