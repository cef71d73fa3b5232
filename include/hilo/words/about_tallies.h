/* The score tables' figures, in words that both front ends show. */
#pragma once

#include "hilo/engine/tally.h"

/* The name and the rules, since rounds of one name may have been played under different ones. */
void say_tally_title(Text *text, const Tally *tally);

/* Rounds, share won, streaks, average, accuracy and best score, in two lines. */
void say_tally_figures(Text *text, const Tally *tally);

/* The run of daily puzzles; nothing if there never was one. */
void say_daily_run(Text *text, const Tallies *tallies, Date today);

/* Why the all-time figures are empty. */
const char *no_history_words(bool keeps_history);

/* The bars of the histogram from the shortest win to the longest, and the name of one. */
Span histogram_bars(const Tally *tally);
Phrase phrase_histogram_bar(int32_t bar);
