/* Turns a tally's sums into shares and averages. */
#include "hilo/words/about_tallies.h"

#include <inttypes.h>

#include "hilo/words/notices.h"
#include "hilo/words/phrases.h"

static bool is_daily_board(const Tally *tally)
{
    return tally->is_daily && tally->rules.has_tolls;
}

void say_tally_title(Text *text, const Tally *tally)
{
    text_add(text, "%s (%s)", level_title(tally->level, &tally->rules),
             tally->has_all_sizes ? names_under(&tally->rules)->twist
                                  : phrase_rules(&tally->rules).s);
}

void say_tally_figures(Text *text, const Tally *tally)
{
    text_add(text, "Played %" PRId64 ", won %" PRId64 " (%s).", tally->played, tally->won,
             phrase_percent(tally->won, tally->played).s);
    if (!tally->is_daily) /* which has its run of days */
        text_add(text, " Streak %" PRId64 ", best streak %" PRId64 ".", tally->streak,
                 tally->best_streak);
    if (tally->won == 0 || is_daily_board(tally))
        return;
    text_start_line(text);
    if (tally->ladder.best > 0)
        text_add(text, "Largest board solved with no hint: %d numbers. ", tally->ladder.best);
    else if (!tally->rules.has_tolls)
        text_add(text, "Average %.2f guesses a win. ",
                 (double)tally->guesses_in_wins / (double)tally->won);
    text_add(text, "Best score %d.", tally->high_scores[0].score);
}

Phrase phrase_high_score(const Rules *rules, const HighScore *win)
{
    return phrase("%s%s%s", phrase_length_of_win(rules, win->length).s,
                  win->hints > 0 ? phrase(", %s", phrase_count(win->hints, "hint", "hints").s).s
                                 : "",
                  win->practice ? " (practice)" : "");
}

void say_week(Text *text, Week week)
{
    static const char *const marks[] = {
        [DAY_NOT_PLAYED] = "not played", [DAY_SOLVED] = "solved", [DAY_NOT_SOLVED] = "not solved"};
    text_start_line(text);
    text_add(text, "The week so far:");
    for (int32_t day = 0; day <= week.weekday; day++)
        text_add(text, " %s %s%s", weekday_words(day), marks[week.days[day]],
                 day < week.weekday ? "," : ".");
}

void say_daily_run(Text *text, const Tallies *tallies, Date today)
{
    const DailyRun run = tallies_daily_run(tallies, today);
    if (!tallies->dailies_on_the_day.bits)
        return;
    text_add(text, "Daily run: %s in a row, best %d.", phrase_count(run.days, "day", "days").s,
             run.best_days);
    say_week(text, tallies_week(tallies, today));
}

Phrase phrase_daily_remark(DailyStage stage, Date unfinished)
{
    static const char *const remarks[] = {
        [DAILY_NOT_BEGUN] = NOTICE_ONE_ATTEMPT,
        [DAILY_BEGUN] = "Your attempt goes on where you left it.",
        [DAILY_WON] = "Choose it to see your result again.",
        [DAILY_LOST] = "Choose it to see your result again.",
    };
    if (!date_is_set(unfinished))
        return phrase("%s", remarks[stage]);
    return phrase("%s To finish yesterday's: hilo --daily=%s", remarks[stage],
                  date_format(unfinished).s);
}

const char *no_history_words(bool keeps_history)
{
    return keeps_history ? "No rounds in the history yet. Finish one, and it will be counted here."
                         : "No history is being kept, so there are no all-time figures.";
}

Span histogram_bars(const Tally *tally)
{
    Span bars = {HISTOGRAM_BARS, 0};
    for (int32_t bar = 0; bar < HISTOGRAM_BARS && !is_daily_board(tally); bar++) {
        if (tally->wins_in[bar] > 0)
            bars = (Span){smaller(bars.first, bar), bar};
    }
    return bars;
}

Phrase phrase_histogram_bar(const Tally *tally, int32_t bar)
{
    return bar + 1 == HISTOGRAM_BARS ? phrase("Won in %d+ guesses", HISTOGRAM_BARS)
                                     : phrase("Won %s %s", tally->rules.has_tolls ? "on" : "in",
                                              phrase_length_of_win(&tally->rules, bar + 1).s);
}
