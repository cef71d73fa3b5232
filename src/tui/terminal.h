/* The terminal while the game has it. tui_open() and tui_close() are here too. */
#pragma once

/* Takes on the window's present size. */
void terminal_fit_window(void);

/* Has the next paint send everything, and not only what changed. */
void terminal_forget_contents(void);

/* Gives the terminal back as it was. The next paint takes it again. */
void terminal_hand_back(void);
