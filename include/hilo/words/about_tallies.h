/* The score tables' figures, in words that both front ends show. */
#pragma once

#include "hilo/engine/ledger.h"

/* The name and the rules, since rounds of one name may have been played under different ones. */
void say_tally_title(Text *text, const Tally *tally);

/* Rounds, share won, streaks, average and best score. */
void say_tally_figures(Text *text, const Tally *tally);

/* "6 guesses, 1 hint (practice)". */
Phrase phrase_high_score(const Rules *rules, const HighScore *win);

/* "The week so far: Monday solved, Tuesday not played.", on a new line. */
void say_week(Text *text, Week week);

/* The run of daily puzzles and this week's; nothing if there never was one. */
void say_daily_run(Text *text, const Tallies *tallies, Date today);

/* What choosing the daily will do, and how to finish an earlier one if that is set. */
Phrase phrase_daily_remark(DailyStage stage, Date unfinished);

/* Why the all-time figures are empty. */
const char *no_history_words(bool keeps_history);

/* The bars of the histogram from the shortest win to the longest, and the name of one. The
 * sizes of dailies tell nothing of the player, so they have none. */
Span histogram_bars(const Tally *tally);
Phrase phrase_histogram_bar(const Tally *tally, int32_t bar);
