/* The terminal while the game has it. tui_open() and tui_close() are here too. */
#pragma once

#include "hilo/app/command.h"
#include "hilo/base/text.h"

/* Takes on the window's present size, and has the next paint send everything. */
void terminal_fit_window(void);

/* By its type: linux, linux-16color, screen.linux and their like. The screen must be open. */
bool terminal_is_linux_console(void);

void terminal_listen_to_mouse(bool listen);

/* Asks the terminal to put the text on the clipboard, by OSC 52. It never says whether it did. */
void terminal_ask_to_copy(const Phrase *text);

int32_t terminal_escape_delay_ms(void);

/* By terminfo; K_NONE if that does not have it, or hilo has no use for it. */
Key terminal_key_of_sequence(const char *sequence);

/* For Ctrl-C and its like, sends the signal that the terminal would have. False for other keys. */
bool terminal_send_signal_of_key(Key key);

/* Gives the terminal back as it was, and does what the signal would have done: dies, or stops. */
void terminal_obey_signal(int number);

/* Takes the terminal, unless the game has it. False if terminfo does not know how to draw on it. */
bool terminal_open_screen(void);
