/* A judgement in words, and as a row of CSV. */
#pragma once

#include "judge.h"

#define VERDICT_CSV_HEADING "program,result,games,found,worst,average,par,failed_on,reason,message"

/* The name is harmless already, and is padded with so many spaces. */
void verdict_print(const char *name, int32_t padding, const Judgement *judgement,
                   const Level *level);

void verdict_print_csv(const char *name, const Judgement *judgement, const Level *level);

/* The dialogue and the review of the game that the judgement shows, each with a blank line after
 * it. */
void verdict_print_game(const Judgement *judgement, const Level *level);
