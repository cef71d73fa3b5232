/* Trying a number on without guessing it: by a click, by the arrows, or by the word split. */
#include "hilo/app/prompt.h"
#include "hilo/base/slice.h"
#include "hilo/engine/balance.h"
#include "screens.h"

static void aim_at(App *app, int32_t number)
{
    entry_clear(&app->view.entry);
    entry_add(&app->view.entry, slice_of(phrase("%d", number).s));
}

void app_aim_by_click(App *app, Point click)
{
    const Span columns = app->view.viewport.bar_columns;
    if (!span_holds(app->view.viewport.bar_rows, click.row) || !span_holds(columns, click.column)) {
        app_notify(app, NOTICE_WHERE_TO_CLICK);
        return;
    }
    /* A cell stands for the number at its centre, as it does when the bar is painted. */
    const Position position = play_position(app->session.play);
    const int64_t half_cells = 2 * (int64_t)(click.column - columns.first) + 1;
    const int64_t offset =
        half_cells * weight_of(position) / (2 * (int64_t)(columns.last - columns.first + 1));
    aim_at(app, weight_number_at(position, (int32_t)offset));
}

/* From an end of what is left, since finding the middle is the player's job. */
void app_aim_by_step(App *app, int32_t step)
{
    const Play *play = app->session.play;
    const Span range = rules_range(&play_round(play)->rules);
    const Span left = position_extent(play_position(play));
    int32_t number = 0;
    if (!number_parse(entry_text(&app->view.entry), &number))
        aim_at(app, step > 0 ? left.first : left.last);
    else if (clamped(number + step, range.first, range.last) != number)
        aim_at(app, clamped(number + step, range.first, range.last));
    else
        app_notify(app, NOTICE_NO_FURTHER);
}

void app_say_split(App *app, Slice line)
{
    const Rules *rules = &play_round(app->session.play)->rules;
    int32_t number = 0;
    slice_take_field(&line, ' ');
    if (number_parse(line, &number) && span_holds(rules_range(rules), number))
        text_add(app_say(app), "%d: %s.", number, preview_guess(app->session.play, number).words.s);
    else
        text_add(app_say(app), NOTICE_HOW_TO_SPLIT, rules->min, rules->max);
}
