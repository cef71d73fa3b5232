/* A judgement in words: for the teacher, and for the pupil. */
#pragma once

#include "judge.h"

/* verdict.c: a line, or a row of CSV */

#define VERDICT_CSV_HEADING "program,result,games,found,worst,average,par,failed_on,reason,message"

/* The name is harmless already, and is padded with so many spaces. */
void verdict_print(const char *name, int32_t padding, const Judgement *judgement,
                   const Level *level);

void verdict_print_csv(const char *name, const Judgement *judgement, const Level *level);

/* The dialogue and the review of the game that the judgement shows, each with a blank line after
 * it. */
void verdict_print_game(const Judgement *judgement, const Level *level);

/* feedback.c: a text file for each pupil */

/* Makes the folder if it is not there, and checks that it can be written to. */
bool feedback_prepare(const char *folder, Text *why);

/* Whether the folder, which need not exist yet, is the judged one or lies within it. */
bool feedback_is_inside(const char *folder, const char *judged);

/* The file is named after the work, with _ for each slash. */
bool feedback_write(const char *folder, const char *work, const Judgement *judgement,
                    const Level *level, Text *why);
