/* Our side of the dialogue: one line at a time, and only to a program that waits for it. */
#pragma once

#include "watch.h"

/* Types each line when the program waits for it, and stops if it never does. */
void talk_type(Watch *watch, Match *match, const char *lines);

/* The same, to a program that is known to be waiting for the first line. */
void talk_answer(Watch *watch, Match *match, const char *lines);

/* Adds this turn's output to the match's dialogue and last words. Typing does so by itself. */
void talk_write_down_output(const Watch *watch, Match *match);
