/* The command that runs a pupil's file, and the compiling that comes before it. */
#pragma once

#include "marking.h"
#include "paths.h"

/* It starts out as `Program program = {0}`, and is to be cleared. */
typedef struct {
    Paths words;   /* of the command */
    Text folder;   /* to run in; empty for ours */
    Text scratch;  /* the temporary folder that holds what was compiled; or empty */
    bool is_loose; /* a single file in the folder of a class */
} Program;

Command program_command(const Program *program);

/* Makes the command for a source file, by its extension. `sources` are the pupil's files, and may
 * be none. Unless it returns FAULT_NONE, `detail` says what went wrong. */
Fault program_build(Program *program, const char *path, const Paths *sources, Text *detail);

void program_clear(Program *program);
