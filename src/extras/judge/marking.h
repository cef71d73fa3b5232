/* From a path to its judgement: finds the program, builds it if need be, and judges it. */
#pragma once

#include "judge.h"

enum { MOST_COMMAND_WORDS = 32 };

/* What is the same for every program. */
typedef struct {
    Protocol protocol;                  /* with no command */
    char *with[MOST_COMMAND_WORDS + 1]; /* words to put before each program, up to a NULL */
} Marking;

/* A folder is a class, unless the command runs it as one program, as in `go run .`, and it does not
 * hold several programs that guess by themselves. */
bool marking_is_class(const Marking *marking, const char *path);

/* A program that was named on the command line. */
Judgement mark_program(const Marking *marking, const char *path);

/* A file or a sub-folder of a class. */
Judgement mark_pupil(const Marking *marking, const char *path);
