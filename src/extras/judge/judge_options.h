/* The options of hilo judge that say how to talk to a program. */
#pragma once

#include "hilo/cli/options.h"
#include "marking.h"

extern const Option option_answers, option_first, option_guess, option_with, option_timeout,
    option_feedback;

/* A marking, with the storage that it points into. */
typedef struct {
    Marking marking;
    Text with, first, answers[3];
} JudgeSetup;

bool judge_setup_read(JudgeSetup *setup, const Options *options, Text *why);

/* The command line that plays one game on this number, and prints its dialogue. */
Text judge_command_to_show(const Options *options, const Rules *rules, const char *path,
                           int32_t number);
