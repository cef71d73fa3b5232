/* Pupils' programs for the judge's tests. Most are shell scripts, which start quickly. */
#pragma once

#include "sandbox.h"

#define C_GUESSER HILO_FOLDER "/tests/guesser"

/* So long that a test fails, and does not pass by luck, if the judge waits when it need not. */
#define JUDGE "hilo judge --timeout 60 "

/* A script that halves 1 to 7. Each part that is not given is the usual one. */
typedef struct {
    const char *start, *ask, *up, *down, *hit, *on_up, *on_hit, *on_other;
} Halver;

static inline const char *or_else(const char *given, const char *usual)
{
    return given ? given : usual;
}

static inline void write_halver(const char *name, Halver parts)
{
    Text script = {0};
    text_add(&script,
             "lo=1 hi=7; %s\nwhile :; do g=$(((lo + hi) / 2)); %s\n"
             "case $a in %s) %s ;; %s) hi=$((g - 1)) ;; %s) %s ;; *) %s ;; esac; done\n",
             or_else(parts.start, ""), or_else(parts.ask, "printf 'Is it %d? ' $g; read -r a"),
             or_else(parts.up, "higher"), or_else(parts.on_up, "lo=$((g + 1))"),
             or_else(parts.down, "lower"), or_else(parts.hit, "correct"),
             or_else(parts.on_hit, "exit"), or_else(parts.on_other, ":"));
    sandbox_write(name, slice_of(script.s));
}

static inline void put(const char *name, const char *text)
{
    sandbox_write(name, slice_of(text));
}

#define PYTHON_HALVER                                                                              \
    "lo, hi = 1, 7\nwhile (a := input(f'{(g := (lo + hi) // 2)}? ')) != 'correct':\n"              \
    "    lo, hi = (g + 1, hi) if a == 'higher' else (lo, g - 1)\n"

#define ALL_SEVEN "pass  7 of 7  worst 3 (par 3), average 2.43\n"

#define UNCLEAR "skip  0 of 0  was not understood\n"
#define GOES_ON "skip  0 of 0  seems to go on after the right guess"
#define DICE "$(od -An -N2 -tu2 /dev/urandom)"
#define CONTRACT "--answers higher,lower,correct"

/* What the judge says of the script `p`, on the numbers 1 to 7. */
static inline const char *judged(const char *options)
{
    return run(phrase(JUDGE "--max 7 --with sh %s p", options).s, "").out;
}

static inline void need_command(const char *name)
{
    if (run(phrase("command -v %s", name).s, "").status != 0)
        skip();
}
