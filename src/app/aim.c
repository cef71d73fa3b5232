/* Trying a number on without guessing it: by a click, by the arrows, or by the word split. */
#include "hilo/app/prompt.h"
#include "hilo/base/slice.h"
#include "hilo/engine/balance.h"
#include "hilo/words/about_tolls.h"
#include "screens.h"

void app_aim_at(App *app, int32_t number)
{
    entry_clear(&app->view.entry);
    entry_add(&app->view.entry, slice_of(phrase("%d", number).s));
    app->view.is_aimed = true;
}

bool app_aim_by_click(App *app, int32_t number)
{
    int32_t entered = 0;
    if (number_parse(entry_text(&app->view.entry), &entered) && entered == number)
        return false;
    app_aim_at(app, number);
    return true;
}

/* The stops cut the bar into equal parts, so one of them is its middle. */
void app_aim_by_stride(App *app, int32_t direction)
{
    enum { STRIDES = 8, FEW = 16 };
    const Position position = play_position(app->session.play);
    const int64_t length = weight_of(position) - 1;
    const int32_t strides = length < FEW ? FEW : STRIDES;
    int32_t from = 0;
    const bool has_aim = number_parse(entry_text(&app->view.entry), &from);
    for (int32_t i = 0; i <= strides; i++) {
        const int32_t stop = direction > 0 ? i : strides - i;
        const int32_t number = weight_number_at(position, (int32_t)(stop * length / strides));
        if (!has_aim || (direction > 0 ? number > from : number < from)) {
            app_aim_at(app, number);
            return;
        }
    }
    app_notify(app, NOTICE_NO_FURTHER);
}

/* From an end of what is left, since finding the middle is the player's job. */
void app_aim_by_step(App *app, int32_t step)
{
    const Play *play = app->session.play;
    const Span range = rules_range(&play->round.rules);
    const Span left = position_extent(play_position(play));
    int32_t number = 0;
    if (!number_parse(entry_text(&app->view.entry), &number))
        app_aim_at(app, step > 0 ? left.first : left.last);
    else if (clamped(number + step, range.first, range.last) != number)
        app_aim_at(app, clamped(number + step, range.first, range.last));
    else
        app_notify(app, NOTICE_NO_FURTHER);
}

void app_say_split(App *app, Slice line)
{
    const Play *play = app->session.play;
    const Rules *rules = &play->round.rules;
    const Position position = play_position(play);
    Text *text = app_say(app);
    int32_t number = 0;
    slice_take_field(&line, ' ');
    if (!number_parse(line, &number) || !span_holds(rules_range(rules), number)) {
        text_add(text, "split takes a number from %d to %d.", rules->min, rules->max);
        return;
    }
    text_add(text, "%d: %s.", number, preview_guess(app, number).words.s);
    say_tolls(text, "Below: ", &play->round.board, position_below(position, number).middle);
    say_tolls(text, "Above: ", &play->round.board, position_above(position, number).middle);
    if (rules->has_tolls && span_holds(position.middle, number) && play_shows_sum(play, number))
        say_sum(text, board_sum(&play->round.board, position.middle, number));
}
