/* How far the player has come: the high scores, the ladder or the week. The round's panel and the
 * menu's card both show it. */
#include "widgets.h"

#include "hilo/words/phrases.h"

enum { WIDEST = 22 };

static Pen next_row(Rect *rect)
{
    Pen pen = pen_next_row(rect);
    return pen_take(&pen, WIDEST);
}

static void draw_count(Pen pen, const char *label, int32_t count)
{
    draw_figure(pen, label, count > 0 ? STYLE_STRONG : STYLE_FAINT,
                count > 0 ? phrase("%d", count).s : "-");
}

static void draw_place(Pen pen, const Standing *standing, int32_t place, const RoundResult *result)
{
    const int32_t score = place <= standing->count ? standing->best[place - 1].score : 0;
    if (!result || result->place != place) {
        draw_count(pen, phrase("%d", place).s, score);
        return;
    }
    const Style style = place == 1 ? STYLE_WON : STYLE_PERFECT;
    pen_fill(pen_rect(&pen), style, " ");
    pen_write_right(&pen, style, phrase("%d", score).s);
    pen_write(&pen, style,
              phrase("%d  %s", place,
                     result->is_new_best                  ? "new best"
                     : standing->best[place - 1].practice ? "practice"
                                                          : "this round")
                  .s);
}

static void draw_high_scores(Rect *rect, const Standing *standing, const RoundResult *result)
{
    const int32_t places = smaller(rect->height - 2, HIGH_SCORES);
    if (places > 0) {
        Pen heading = pen_next_row(rect);
        pen_write(&heading, STYLE_TITLE,
                  pen_fitting(&heading, "Session high scores", "High scores"));
    }
    /* The last row goes to the newest, if that stands lower. */
    for (int32_t place = 1; place <= places; place++)
        draw_place(next_row(rect), standing,
                   result && place == places ? larger(place, result->place) : place, result);
    draw_count(next_row(rect), "Best ever", standing->best_ever);
}

static void draw_rungs(Pen *pen, Ladder ladder)
{
    const int32_t size = ladder_size(ladder);
    const bool is_on_top = ladder_is_climbed(ladder) && size == MOST_TOLLS;
    pen_repeat(pen, STYLE_GOOD, "■", size - FEWEST_TOLLS);
    pen_repeat(pen, is_on_top ? STYLE_GOOD : STYLE_TITLE, is_on_top ? "■" : "◆", 1);
    pen_repeat(pen, STYLE_FAINT, "□", MOST_TOLLS - size);
}

static void draw_ladder(Rect *rect, Ladder ladder)
{
    Pen pen = next_row(rect);
    pen_write(&pen, STYLE_TITLE, "Ladder");
    if (ladder_is_climbed(ladder))
        pen_write_right(&pen, STYLE_WON, " climbed ");
    pen = next_row(rect);
    pen_write(&pen, STYLE_FAINT, phrase("%d ", FEWEST_TOLLS).s);
    draw_rungs(&pen, ladder);
    pen_write(&pen, STYLE_FAINT, phrase(" %d", MOST_TOLLS).s);
    draw_figure(next_row(rect), "Now at", STYLE_STRONG,
                phrase("%d numbers", ladder_size(ladder)).s);
    draw_count(next_row(rect), "Best solved", ladder.best);
}

static void draw_days(Pen *pen, Week week, int32_t gap)
{
    static const char *const glyphs[] = {
        [DAY_NOT_PLAYED] = "·", [DAY_SOLVED] = "✓", [DAY_NOT_SOLVED] = "✗"};
    static const Style styles[] = {[DAY_NOT_PLAYED] = STYLE_FAINT,
                                   [DAY_SOLVED] = STYLE_PERFECT,
                                   [DAY_NOT_SOLVED] = STYLE_ALARM};
    for (int32_t day = 0; day < DAYS_IN_A_WEEK; day++) {
        pen_write(pen, styles[week.days[day]], glyphs[week.days[day]]);
        pen_take(pen, gap);
    }
}

static void draw_week(Rect *rect, const Standing *standing)
{
    const int32_t gap = rect->width >= 3 * DAYS_IN_A_WEEK - 2 ? 2 : 1;
    Pen pen = next_row(rect);
    pen_write(&pen, STYLE_TITLE, "The week");
    pen = next_row(rect);
    for (int32_t day = 0; day < DAYS_IN_A_WEEK; day++) {
        pen_write(&pen, day == standing->week.weekday ? STYLE_CHOSEN : STYLE_FAINT,
                  phrase("%.1s", weekday_words(day)).s);
        pen_take(&pen, gap);
    }
    pen = next_row(rect);
    draw_days(&pen, standing->week, gap);
    draw_count(next_row(rect), "Days in a row", standing->days_in_a_row);
}

void draw_progress(Rect *rect, const Standing *standing, const RoundResult *result)
{
    if (standing->track == TRACK_LADDER)
        draw_ladder(rect, standing->ladder);
    else if (standing->track == TRACK_WEEK)
        draw_week(rect, standing);
    else
        draw_high_scores(rect, standing, result);
}

void draw_progress_in_a_line(Pen *pen, const Standing *standing, const RoundResult *result)
{
    const int32_t best =
        larger(standing->best_ever, standing->best[0].practice ? 0 : standing->best[0].score);
    if (standing->track == TRACK_LADDER) {
        pen_write(pen, STYLE_PLAIN,
                  pen_space(pen) >= (int32_t)strlen("Ladder ") + MOST_TOLLS - FEWEST_TOLLS + 1
                      ? "Ladder "
                      : "");
        draw_rungs(pen, standing->ladder);
    } else if (standing->track == TRACK_WEEK) {
        pen_write(pen, STYLE_PLAIN,
                  pen_space(pen) >= (int32_t)strlen("Week ") + DAYS_IN_A_WEEK ? "Week " : "");
        draw_days(pen, standing->week, 0);
    } else if (result && result->is_new_best) {
        pen_write(pen, STYLE_WON, pen_fitting(pen, " new best ", "best"));
    } else if (best > 0) {
        pen_write(pen, STYLE_PLAIN, pen_fitting(pen, phrase("Best %d", best).s, ""));
        pen_take(pen, 2);
    }
}
