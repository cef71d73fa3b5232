/* What only Linux tells about a program's processes. Elsewhere, these functions know nothing. */
#pragma once

#include <stdint.h>
#include <sys/types.h>

typedef enum {
    ACTIVITY_UNKNOWN,
    ACTIVITY_WORKS,   /* it runs, or would if a processor were free */
    ACTIVITY_SLEEPS,  /* it waits for something other than input */
    ACTIVITY_LISTENS, /* it waits for input, but something else might wake it too */
    ACTIVITY_READS,   /* only input can wake it */
} Activity;

typedef struct {
    Activity activity;
    int64_t worked_ms; /* processor time so far */
    int64_t resident_bytes;
} Sighting;

/* Of the process and all its descendants together. */
Sighting processes_look(pid_t pid);

/* Before a program starts: its orphans are to become our children. */
void processes_adopt_strays(void);

/* Ends all our children but those that we had before we first adopted any. */
void processes_end_strays(void);
