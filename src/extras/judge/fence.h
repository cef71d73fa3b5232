/* Denies a program every write outside a few folders, where the system can. */
#pragma once

#include <stdbool.h>

/* What this system cannot deny, for the teacher. NULL if the fence is whole. */
const char *fence_gap(void);

/* Fences this process in for good, with all that it starts. It may still write under the paths,
 * which end with a NULL. False, with errno set, if the system has a fence and that failed. */
bool fence_enter(const char *const *writable);
