/* A judgement in words: for the teacher, and for the pupil. */
#pragma once

#include <stdio.h>

#include "judge.h"

/* verdict.c: a line, or a row of CSV */

#define VERDICT_CSV_HEADING "program,result,games,found,worst,average,par,failed_on,reason,message"

typedef struct {
    const Judgement *judgement;
    const Level *level;
    Text name;    /* harmless */
    Text command; /* that shows the dialogue of the game that the judgement shows */
} Row;

void verdict_print(const Row *row, int32_t name_width);
void verdict_print_csv(const Row *row);

/* What went wrong, with no subject: "crashes when the number is 7: 50 25". */
void verdict_say_failure(Text *text, const Match *failure);

/* What was said in the game, with a blank line after it. */
void verdict_print_dialogue(FILE *file, const Dialogue *dialogue);

/* feedback.c: a text file for each pupil */

/* Makes the folder if it is not there, and checks that it can be written to. */
bool feedback_prepare(const char *folder, Text *why);

/* Whether the folder, which need not exist yet, is the judged one or lies within it. */
bool feedback_is_inside(const char *folder, const char *judged);

/* The file is named after the work, with _ for each slash. */
bool feedback_write(const char *folder, const char *work, const Judgement *judgement, Text *why);
