/* --feedback: a text file for each pupil. */
#pragma once

#include "judge.h"

/* Makes the folder if it is not there, and checks that it can be written to. */
bool feedback_prepare(const char *folder, Text *why);

/* Whether the folder, which need not exist yet, is the judged one or lies within it. */
bool feedback_is_inside(const char *folder, const char *judged);

/* The file is named after the work, with _ for each slash. */
bool feedback_write(const char *folder, const char *work, const Judgement *judgement,
                    const Level *level, Text *why);
