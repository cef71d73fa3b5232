/* A program on a pseudo-terminal, where it behaves as it does for a person. */
#pragma once

#include <sys/types.h>

#include "match.h"

typedef struct {
    Site site;
    pid_t pid;
    int master;
    int slave; /* kept open to see its modes and its unread input, and so that no output is lost */
} Child;

/* Returns 0, or the number of the error. */
int child_start(Child *child, const Launch *command);

void child_type(const Child *child, Slice bytes);

/* Waits so long for output, or until a signal comes. Returns the number of bytes. */
size_t child_read(const Child *child, int64_t patience_us, char *bytes, size_t room);

bool child_has_unread_input(const Child *child);
bool child_has_unread_output(const Child *child);

/* Whether it gets each key as it is pressed, and not whole lines. */
bool child_is_raw(const Child *child);

bool child_has_ended(const Child *child);

/* Ends it, and whatever it started. Returns its status, as waitpid() gives it. */
int child_stop(const Child *child);

/* A pipe that no program inherits. */
bool child_private_pipe(int ends[2]);

/* interrupt.c: Ctrl-C and its like wait until the programs are ended and their files removed */

void interrupt_defer(void);

/* Whether such a signal has come. Every loop that waits asks this, and then winds up. */
bool interrupt_has_come(void);

/* For a worker: the end of its parent, even by SIGKILL, is to count as a signal. */
void interrupt_at_death_of(pid_t parent);

/* Acts as if this signal had come. */
void interrupt_note(int number);

/* If a signal has come, this process now dies of it. */
void interrupt_resume(void);
