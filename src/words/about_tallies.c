/* Turns a tally's sums into shares and averages. */
#include "hilo/words/about_tallies.h"

#include <inttypes.h>

#include "hilo/words/phrases.h"

void say_tally_title(Text *text, const Tally *tally)
{
    text_add(text, "%s (%s)", tally->level, phrase_rules(&tally->rules).s);
}

void say_tally_figures(Text *text, const Tally *tally)
{
    text_add(text,
             "Played %" PRId64 ", won %" PRId64 " (%s). Streak %" PRId64 ", best streak %" PRId64
             ".\n",
             tally->played, tally->won, phrase_percent(tally->won, tally->played).s, tally->streak,
             tally->best_streak);
    if (tally->won > 0)
        text_add(text, "Average %.2f guesses a win. ",
                 (double)tally->guesses_in_wins / (double)tally->won);
    text_add(text, "Accuracy %s.", phrase_percent(tally->perfect_guesses, tally->guesses).s);
    if (tally->won > 0)
        text_add(text, " Best score %d.", tally->high_scores[0].score);
}

void say_daily_run(Text *text, const Tallies *tallies, Date today)
{
    const DailyRun run = tallies_daily_run(tallies, today);
    if (tallies->dailies_played.bits)
        text_add(text, "Daily run: %s in a row, best %d.", phrase_count(run.days, "day", "days").s,
                 run.best_days);
}

const char *no_history_words(bool keeps_history)
{
    return keeps_history ? "No rounds in the history yet. Finish one, and it will be counted here."
                         : "No history is being kept, so there are no all-time figures.";
}

Span histogram_bars(const Tally *tally)
{
    Span bars = {HISTOGRAM_BARS, 0};
    for (int32_t bar = 0; bar < HISTOGRAM_BARS; bar++) {
        if (tally->wins_in[bar] > 0)
            bars = (Span){smaller(bars.first, bar), bar};
    }
    return bars;
}

Phrase phrase_histogram_bar(int32_t bar)
{
    return phrase("%d%s", bar + 1, bar + 1 == HISTOGRAM_BARS ? "+" : "");
}
