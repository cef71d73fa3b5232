/* --feedback: a text file for each pupil. */
#pragma once

#include "hilo/judge/judge.h"

/* Makes the folder if it is not there, and checks that it can be written to. */
bool feedback_prepare(const char *folder, Text *why);

/* Whether the path is that folder, which is no pupil's even if it lies among theirs. */
bool feedback_is_folder(const char *folder, const char *path);

/* The file is named after the work, with _ for each slash. */
bool feedback_write(const char *folder, const char *work, const Judgement *judgement,
                    const Level *level, Text *why);
