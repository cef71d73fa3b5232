/* A home folder of the test's own, and the real program run inside it. */
#pragma once

#include <sys/types.h>

#include "testing.h"

/* A test with a fresh, empty home. */
#define sandboxed_test(name) cmocka_unit_test_setup_teardown(name, sandbox_open, sandbox_close)
int sandbox_open(void **state);
int sandbox_close(void **state);

#define HISTORY ".local/share/hilo/history"
#define OWN_LEVELS ".config/hilo/levels.ini"

/* In a command: hilo, on a clock that stands where sandbox_set_clock() last put it. */
#define CLOCKED_HILO "env ASAN_OPTIONS=verify_asan_link_order=0 LD_PRELOAD=./clock.so hilo"
void sandbox_set_clock(const char *utc); /* as 2026-12-31 23:59:00 */

/* Names are relative to the home. */
Phrase sandbox_path(const char *name);
void sandbox_make_folders_for(const char *name);
void sandbox_write(const char *name, Slice bytes);

/* Empty if there is no such file. The text lasts until the sandbox closes. */
const char *sandbox_read(const char *name);
const char *read_file(const char *path);

/* Becomes `sh -c command`, in the home and with nothing inherited, where `hilo` is the program
 * under test. */
_Noreturn void sandbox_exec(const char *command);

typedef struct {
    int status; /* as a shell reports it */
    const char *out, *err;
} Run;

/* Runs the command with `input` on its standard input, which is no terminal. */
Run run_with(const char *command, Slice input);
Run run(const char *command, const char *input);

/* Starts the command with a pipe from its standard output. */
pid_t start(const char *command, int *output);

/* hilo with these arguments ends with status 2, and one line that has the cause in it. */
void assert_misuse(const char *arguments, const char *cause);

/* The number that a lost round owned up to. */
Phrase number_shown(const char *out);
