/* A program on a pseudo-terminal, where C's output is not held back as it is on a pipe. */
#pragma once

#include <sys/types.h>

#include "hilo/base/slice.h"

typedef struct {
    pid_t pid;
    int terminal; /* our end */
    bool has_closed_its_end;
} Child;

/* Returns 0, or the number of the error. Until child_stop(), a signal that would end hilo waits. */
int child_start(Child *child, char *const *argv);

/* What it has no room for is dropped: it is not reading. */
void child_type(const Child *child, const char *text);

int64_t child_clock_ms(void);

typedef enum { CHILD_SPOKE, CHILD_HAS_ENDED, CHILD_IS_SILENT } ChildNews;

/* Waits for output until the deadline. `length` comes in as the room for it. */
ChildNews child_listen(Child *child, int64_t deadline_ms, char *bytes, size_t *length);

/* Ends it, and whatever it started. Returns its status, as waitpid() gives it. */
int child_stop(Child *child);
