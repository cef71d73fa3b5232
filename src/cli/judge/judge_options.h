/* The options of hilo judge that say how to talk to a program. */
#pragma once

#include "hilo/judge/judge.h"
#include "options.h"

enum { MOST_COMMAND_WORDS = 32 };

/* A protocol, with the storage that it points into. */
typedef struct {
    Protocol protocol;
    Text with, first, answers[3], program;
    int32_t with_count;
    char *argv[MOST_COMMAND_WORDS + 2];
    regex_t guess;
} JudgeSetup;

/* Afterwards, whatever it returns, the setup is to be cleared. */
bool judge_setup_read(JudgeSetup *setup, const Options *options, Text *why);
void judge_setup_clear(JudgeSetup *setup);

/* The name must outlive its use. */
void judge_setup_name_program(JudgeSetup *setup, char *program);
