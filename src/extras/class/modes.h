/* The terminal's modes in a game that no key may end. */
#pragma once

/* Turns off Ctrl-C, Ctrl-D and their like, until modes_restore() or a fatal signal. */
void modes_disarm_keys(void);

/* A signal handler may call it. */
void modes_restore(void);
