/* Ctrl-C and its like are put off until the programs are ended and their files removed. */
#pragma once

#include <stdbool.h>

void interrupt_defer(void);

/* Whether such a signal has come. Every loop that waits asks this, and then winds up. */
bool interrupt_has_come(void);

/* Acts as if this signal had come. */
void interrupt_note(int number);

/* If a signal has come, this process now dies of it. */
void interrupt_resume(void);
