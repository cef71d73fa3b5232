/* The terminal while the game has it. tui_open() and tui_close() are here too. */
#pragma once

/* Takes on the window's present size, and has the next paint send everything. */
void terminal_fit_window(void);

/* Gives the terminal back as it was, and does what the signal does by default: dies, or stops until
 * the shell's fg, and then takes the terminal again. */
void terminal_obey_signal(int number);
